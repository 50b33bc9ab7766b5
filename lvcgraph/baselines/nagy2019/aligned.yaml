# Model-labelled stand-ins for the lists of Nagy T., Rácz and Vincze (2019), which were not printed.

# Light verbs that translate one another. A verb that stands twice belongs to its first row.
languages: [en, de, es, hu]
light_verbs:
  - [make, machen, hacer, tesz]
  - [take, nehmen, tomar, vesz]
  - [have, haben, tener, rendelkezik]
  - [give, geben, dar, ad]
  - [grant, gewähren, conceder, nyújt]
  - [carry, durchführen, efectuar, végez]
  - [enter, treten, entrar, lép]
  - [bear, tragen, llevar, visel]
  - [adopt, treffen, adoptar, hoz]
  - [come, kommen, venir, kerül]
  - [put, setzen, poner, helyez]
  - [receive, erhalten, recibir, kap]
  - [hold, halten, celebrar, tart]
  - [play, spielen, desempeñar, játszik]
  - [conduct, führen, realizar, folytat]
  - [commit, begehen, cometer, elkövet]
  - [suffer, erleiden, sufrir, szenved]
  - [bring, bringen, traer, juttat]
  - [submit, stellen, presentar, benyújt]
  - [exercise, ausüben, ejercer, gyakorol]
  - [provide, leisten, prestar, biztosít]
  - [conclude, schließen, concluir, köt]
  - [perform, vornehmen, cumplir, teljesít]
  - [draw, ziehen, sacar, von]
  - [stand, stehen, estar, áll]
  - [get, bekommen, obtener, szerez]
  - [reach, erzielen, llegar, jut]
  - [raise, erheben, plantear, emel]
  - [do, tun, proceder, csinál]

# The last two or three letters of nouns that come from verbs.
noun_endings:
  en: [ion, ent, nce, ing, al, ure, age, sis, ery, ief]
  de: [ung, ion, hme, abe, cht, nft, uss, ruf, nis, ahl, ag, uch]
  es: [ión, nto, ida, ada, cia, nza, aje, ura, eo, sta]
  hu: [ás, és, tal, tel, lat, let, zat, zet, ény, ány]

# What to take off a verb's lemma to get its stem.
verb_endings:
  en: [de, e, y]
  de: [ieren, en, n]
  es: [ar, er, ir]
  hu: [ik]

# Hungarian nouns of verbal origin that analysers do not treat as derived.
old_derivations:
  [adat, állapot, áldozat, ajánlat, alku, bírálat, bocsánat, cél, élet, eredmény, fogadalom,
   forgalom, gyakorlat, haszon, hatalom, határozat, hiba, igény, ígéret, ítélet, javaslat,
   jövedelem, kérelem, kísérlet, küzdelem, nyilatkozat, remény, segély, szerep, szolgálat, tudomás,
   védelem, vélemény, vita, vizsgálat]
