# Model-labelled: written from knowledge of the language, without consulting any corpus.
# docs/lexicon.md explains each key.
light_verbs: tesz hoz vesz ad végez folytat nyújt köt kerül tart gyakorol kap fordít mond benyújt elkövet
  szenved bír rendelkezik visel ellát kifejt él lép intéz mér vet játszik teljesít eszközöl végrehajt
  lefolytat megköt meghoz megtesz megad elvégez megtart előterjeszt vállal mutat tanúsít áll részesül
  részesít érez foganatosít elszenved fűz von
usually:
  tesz: ajánlat ajánlás bejelentés célzás ellenvetés előkészület előterjesztés említés engedmény erőfeszítés
    eskü felajánlás felfedezés feljelentés fogadalom indítvány intézkedés javaslat jelentés jognyilatkozat
    kijelentés kirándulás kísérlet látogatás lépés megfigyelés megjegyzés megállapítás mozdulat nyilatkozat
    panasz szemrehányás szívesség séta tanúvallomás utalás utazás vallomás vizsga észrevétel ígéret összehasonlítás
  hoz: döntés határozat intézkedés részítélet végzés áldozat ítélet
  vesz: búcsú elégtétel fürdő lélegzet
  ad: becslés csók előrejelzés engedély felelet felhatalmazás felvilágosítás hangverseny interjú iránymutatás
    jelzés koncert leírás magyarázat megbízás meghatalmazás nyilatkozat parancs pofon segítség szakvélemény
    tanács tájékoztatás támogatás utasítás visszajelzés válasz áttekintés értékelés ígéret útmutatás
  végez: adatgyűjtés adatkezelés beavatkozás becslés elemzés ellenőrzés fejlesztés felmérés feltárás felújítás
    felülvizsgálat javítás karbantartás kutatás kísérlet könyvvizsgálat közvélemény-kutatás megfigyelés
    munka mérés műtét művelet piackutatás számítás szűrés takarítás teszt tevékenység vizsgálat ásatás
    átalakítás értékelés összehasonlítás
  folytat: beszélgetés egyeztetés eszmecsere gazdálkodás harc kampány kereskedelem konzultáció kutatás
    küzdelem levelezés megbeszélés nyomozás párbeszéd tanácskozás tevékenység tárgyalás vita vizsgálat
    életmód
  nyújt: alakítás ellátás elsősegély felvilágosítás jogsegély segítség szolgáltatás tanács teljesítmény
    tájékoztatás támogatás vigasz útmutatás
  köt: alku barátság béke egyezmény egyezség előszerződés fegyverszünet házasság ismeretség keretmegállapodás
    kompromisszum megállapodás munkaszerződés szerződés szövetség ügylet üzlet
  tart: bemutató beszámoló beszéd demonstráció edzés egyeztetés előadás esküvő gyűlés házkutatás konferencia
    közgyűlés megbeszélés megemlékezés meghallgatás népszavazás pihenő próba razzia sajtótájékoztató sajtóértekezlet
    szavazás szemle sztrájk szünet taggyűlés tanácskozás tájékoztató tárgyalás tüntetés értekezlet ülés
  gyakorol: befolyás bírálat ellenőrzés felügyelet hatás kegyelem kritika nyomás önkritika
  kap: agyvérzés büntetés dicséret felhatalmazás felkérés figyelmeztetés infarktus kezelés megbízás meghívás
    parancs pofon segítség szívroham tájékoztatás támogatás utasítás válasz ígéret
  fordít: figyelem gond
  mond: beszéd ima köszönet köszöntő pohárköszöntő vélemény ítélet
  elkövet: bűn bűncselekmény bűntett csalás cselekmény emberölés gyilkosság hiba jogsértés lopás merénylet
    mulasztás rablás sikkasztás szabálysértés szabálytalanság szerződésszegés visszaélés vétség öngyilkosság
  szenved: baleset hátrány jogsérelem kár károsodás sérelem sérülés törés vereség veszteség
  elszenved: kár sérelem sérülés vereség veszteség
  bír: befolyás fontosság hatás jelentőség
  rendelkezik: befolyás hatáskör ismeret jog jogosultság képesség szakértelem tapasztalat tudás
  visel: felelősség háború
  kifejt: ellenállás erőfeszítés hatás tevékenység
  intéz: beszéd felhívás kérdés kérés támadás
  mér: csapás ütés
  vet: pillantás
  játszik: meccs mérkőzés szerep
  teljesít: befizetés kifizetés szolgálat
  eszközöl: befektetés beruházás módosítás változtatás
  végrehajt: beruházás fejlesztés kamatcsökkentés leépítés létszámleépítés műtét művelet támadás tőkeemelés
    áremelés átalakítás átszervezés
  lefolytat: bizonyítás eljárás ellenőrzés tárgyalás vizsgálat
  megköt: egyezség megállapodás szerződés ügylet üzlet
  meghoz: döntés határozat intézkedés ítélet
  megtesz: bejelentés előkészület feljelentés intézkedés lépés nyilatkozat
  megad: felvilágosítás segítség tájékoztatás válasz
  elvégez: elemzés ellenőrzés javítás munka mérés művelet számítás vizsgálat
  megtart: beszéd előadás közgyűlés tárgyalás ülés
  tanúsít: ellenállás magatartás megbánás megértés türelem érdeklődés önmérséklet
  mutat: hajlandóság érdeklődés
  részesül: bánásmód elbánás ellátás kezelés támogatás
  érez: bűntudat fájdalom félelem hála késztetés vágy öröm
  foganatosít: házkutatás intézkedés kihallgatás
  fűz: megjegyzés remény
  von/levon: következtetés
  emel: kifogás panasz vád óvás
  lead: lövés szavazat
  letesz: eskü vizsga
  feltesz: kérdés
  betölt: szerep
  arat: diadal győzelem siker
  vív: csata harc háború küzdelem párbaj
  vall: kudarc
  áll: bosszú
pairs:
  tesz: adomány adóbevallás befektetés bejegyzés beszámoló bevallás bizonyság bírálat ellenajánlat ellenintézkedés
    ellenjavaslat előrejelzés felhívás feljegyzés felszólalás fenntartás figyelmeztetés fogadás gesztus
    helyesbítés hitvallás jóslat jövendölés kezdeményezés kiegészítés kifogás kikötés kitérő kivétel körséta
    körút kötelezettségvállalás közlés különbség megkülönböztetés megszorítás módosítás pontosítás próba
    rendelkezés szakvizsga szolgálat tanúbizonyság tanúság túra vállalás változtatás végrendelet óvintézkedés
    út
  hoz: jogszabály megszorítás rendelet rendelkezés szabály törvény verdikt állásfoglalás
  vesz: birtok bosszú bérlet ellenőrzés figyelem fordulat gondozás használat igény irányítás jegyzék jegyzőkönyv
    kezdet kezelés lajstrom lecke lendület megfontolás minta nyilvántartás pártfogás rész számítás tekintet
    tudomás tulajdon vizsgálat védelem zár zárlat óra őrizet
  ad: ajánlat beleegyezés besorolás beszámoló biztosíték bérlet elemzés eligazítás előadás előleg felmentés
    fogadás garancia haladék használat haszonbérlet hitel hozzájárulás igazolás indokolás információ ismertetés
    javaslat jelentés jóváhagyás kedvezmény kifejezés kitanítás kárpótlás kártérítés kölcsön megbízatás
    meghatározás megrendelés mentesség minősítés műsor rendelés tájékoztató védelem vélemény áldás értesítés
    összefoglalás
  végez: adatfeldolgozás adatrögzítés auditálás behajtás beruházás beszerzés bontás cselekmény csomagolás
    edzés egyeztetés elszámolás előkészítés feladat felderítés feldolgozás felügyelet fertőtlenítés finanszírozás
    fordítás forgalmazás fuvarozás fúrás gyakorlat gyártás gyűjtés hatásvizsgálat hitelesítés irányítás
    kalkuláció kereskedés kezelés kitermelés kivitelezés képzés kézbesítés könyvelés közvetítés leltározás
    mintavétel minősítés mozgás módosítás nyomozás oktatás osztályozás raktározás szerelés szervezés szolgálat
    szolgáltatás szállítás számlavezetés számlázás tanulmány tanácsadás telepítés termelés tervezés tesztelés
    tisztítás vagyonkezelés állapotfelmérés áramszolgáltatás árusítás átszámítás átvilágítás építés értékbecslés
    értékesítés ügyintézés üzemeltetés
  folytat: adatgyűjtés adatkezelés alkudozás bizonyítás együttműködés eljárás ellenőrzés fejlesztés forgalmazás
    gyakorlat gyártás hadjárat hitelezés háború kereskedés képzés kísérlet megfigyelés munka oktatás per
    politika propaganda spekuláció tanulmány termelés verseny viszony vállalkozás értékesítés üzlet üzletelés
    üzletpolitika
  nyújt: biztosíték előleg engedmény fedezet finanszírozás garancia gondozás hitel hozzájárulás információ
    juttatás kedvezmény kártalanítás kártérítés képzés kölcsön oktatás segély tanácsadás védelem áttekintés
  köt: adásvétel biztosítás fogadás hitelszerződés jogügylet keretszerződés kölcsönszerződés paktum tűzszünet
    életbiztosítás
  kerül: alkalmazás aláírás befejezés befizetés behajtás bejegyzés bejelentés bemutatás benyújtás besorolás
    beszerzés beszámítás betervezés bevezetés bevonás beállítás beépítés bővítés csökkentés eladás elbocsátás
    elbírálás elfogadás elhelyezés elkészítés elkülönítés ellenőrzés elosztás elrendelés elszállítás elszámolás
    eltávolítás elutasítás elvégzés előterjesztés előírás emelés említés engedélyezés feldolgozás felfüggesztés
    felhasználás felmérés felosztás felszámolás feltárás feltüntetés felvétel felállítás felújítás felülvizsgálat
    folyósítás forgalmazás hasznosítás ismertetés jóváhagyás jóváírás kiadás kialakítás kibocsátás kidolgozás
    kiegészítés kifejtés kifizetés kihirdetés kijelölés kimutatás kinevezés kiosztás kiszabás kiszámítás
    kivizsgálás kiválasztás kizárás kiállítás kiírás kézbesítés közlés közzététel lebontás lebonyolítás
    lefoglalás levonás lezárás leírás létrehozás megadás megemelés megfizetés megfogalmazás meghatározás
    meghirdetés megjelölés megkötés megnyitás megosztás megrendezés megsemmisítés megszüntetés megtartás
    megtárgyalás megtérítés megvalósítás megvitatás megválasztás megvásárlás megállapodás megállapítás
    megépítés minősítés módosítás privatizálás pótlás rendezés rögzítés szabályozás telepítés teljesítés
    tisztázás továbbítás törlés visszaadás visszafizetés visszatérítés visszavonás végrehajtás árverés
    átadás átalakítás átdolgozás áthelyezés átruházás átszervezés átutalás átvezetés átvétel értékelés
    értékesítés
  tart: bejárás böjt diéta eligazítás ellenőrzés felolvasás felvonulás felügyelet fogadás fogadóóra gyakorlat
    igény istentisztelet kapcsolat kiképzés konzultáció leltár mise nyilvántartás oktatás prezentáció
    próbavásárlás szeminárium találkozó tanfolyam tisztelet továbbképzés tájékoztatás vita vizsgálat választás
    árverés óra ügyelet ünnepség őrizet
  gyakorol: benyomás hatalom hatáskör irányítás jog jogkör jogosítvány kontroll méltányosság tevékenység
    uralom vonzerő választójog vétójog
  kap: ajánlat biztatás bírság bírálat díjazás eligazítás elismerés ellátás engedély felmentés felszólítás
    felvilágosítás garancia haladék hitel idézés információ juttatás jóváhagyás kedvezmény kinevezés kritika
    kárpótlás kártérítés képzés kölcsön magyarázat meghatalmazás megrendelés megrovás mentesség minősítés
    oktatás segély tanács visszajelzés védelem értesítés ütés
  mond: bírálat búcsú dicséret hála kritika példa
  benyújt: ajánlat beadvány bejelentés bevallás ellenkérelem fellebbezés felszólalás igény indítvány javaslat
    jelentés kereset kifogás kérelem lemondás panasz pályázat törvényjavaslat viszontkereset
  elkövet: erőszak hamisítás kötelezettségszegés támadás tévedés törvénysértés árulás
  szenved: betegség csorba hajótörés halasztás hiány kudarc késedelem
  bír: erő hatály jelentés jog képesség tapasztalat tudomás érték érvény
  rendelkezik: cselekvőképesség engedély felhatalmazás gyakorlat illetékesség információ jogképesség jogkör
    képesítés meghatalmazás részesedés végzettség
  visel: gond kockázat költség teher tisztség veszély
  ellát: ellenőrzés feladat felügyelet funkció irányítás kezelés képviselet munka szolgálat teendő tevékenység
    tisztség vezetés védelem ügyvezetés
  kifejt: aktivitás munka nyomás
  él: ellenvetés fellebbezés feltételezés gyanú javaslat jog jogorvoslat kifogás kérés lehetőség panasz
    vétó élet észrevétel óvás
  lép: akció egyezség együttműködés házasság kapcsolat sztrájk szövetség érintkezés
  intéz: felszólítás kihívás kérelem roham
  mér: büntetés vereség
  vet: számvetés tekintet
  játszik: játszma
  teljesít: adatszolgáltatás fizetés hozzájárulás munka szolgáltatás szállítás átutalás
  eszközöl: befizetés javítás kifizetés vásárlás
  végrehajt: akció beavatkozás befektetés bővítés csere ellenőrzés felvásárlás felújítás fúzió intézkedés
    kamatemelés karcsúsítás korrekció korszerűsítés leértékelés manőver módosítás privatizáció reform
    rekonstrukció részvénykibocsátás tranzakció tőkeleszállítás változtatás átcsoportosítás átutalás
  lefolytat: egyeztetés nyomozás per vita árverés
  megköt: alku biztosítás egyezmény házasság
  meghoz: végzés áldozat
  megtesz: ajánlat javaslat jognyilatkozat észrevétel út
  megad: engedély felhatalmazás felmentvény felmentés hozzájárulás jóváhagyás támogatás
  elvégez: cselekmény feladat felmérés módosítás műtét értékelés
  megtart: esküvő szavazás szemle taggyűlés választás árverés
  előterjeszt: ellenkérelem fellebbezés igény indítvány javaslat kereset kifogás kérelem panasz viszontkereset
  vállal: felelősség garancia jótállás kezesség kockázat kötelezettség munka szavatosság szerep áldozat
  mutat: bővülés csökkenés eltérés emelkedés fejlődés hasonlóság javulás megértés növekedés visszaesés
    változás
  tanúsít: együttműködés gondosság
  áll: alkalmazás befolyás ellentét ellenőrzés felszámolás felügyelet gondnokság gyámság irányítás jogviszony
    kapcsolat kezelés munkaviszony per tárgyalás viszony vita védelem összefüggés összhang
  részesül: díjazás elismerés jutalom juttatás kedvezmény képzés oktatás segély védelem
  részesít: elbánás elismerés ellátás előny figyelmeztetés jutalom kedvezmény megrovás támogatás védelem
  érez: csalódás felelősség harag sajnálat szeretet szükség
  foganatosít: bizonyítás foglalás meghallgatás végrehajtás
  elszenved: hátrány kudarc
  fűz: kommentár magyarázat észrevétel
  von: ellenőrzés felelősség párhuzam vizsgálat
  levon: tanulság
  lead: megrendelés rendelés voks
  letesz: fogadalom szakvizsga
  bead: fellebbezés kereset kérelem lemondás panasz pályázat
  kiad: engedély figyelmeztetés közlemény nyilatkozat parancs utasítás állásfoglalás
  kiszab: bírság büntetés pénzbírság pénzbüntetés
  betölt: funkció tisztség
  élvez: bizalom elsőbbség előny kedvezmény mentesség támogatás védelem
  tartozik: elszámolás felelősség kártérítés
  esik: elbírálás korlátozás késedelem tilalom
  jut: döntés egyezség elhatározás következtetés megegyezés megállapodás
  készít: becslés elemzés feljegyzés felmérés felvétel interjú jelentés kimutatás értékelés
  vezet: jegyzőkönyv nyilvántartás
  lebonyolít: forgalom tranzakció választás vásárlás árverés ügylet
  alkalmaz: erőszak intézkedés kényszer szankció
  táplál: gyűlölet harag remény érzelem
  helyez: hangsúly letét
  foglal: állás
rarely:
  vesz: autó ház irány jegy könyv lakás példa részvény
  tesz: dolog hely pénz rész
  ad: alap cím igaz név pénz rész
  hoz: példa pénz
  kerül: börtön dollár forint hely idő kórház piac
  tart: hét hónap idő irány kutya nap perc pénz állat év
  áll: háttér középpont rész tag
  lép: piac út
  jut: hely idő pénz
  kap: ajándék forint hely kép lakás levél név pénz
  fordít: forint idő nyelv pénz összeg
  mond: igaz név szó
  köt: feltétel határidő
  nyújt: kép kéz látvány
  végez: egyetem főiskola hely iskola
  folytat: mondat út
  rendelkezik: ingatlan lakás pénz részvény törvény tőke vagyon
  visel: cím kalap név ruha
  von: maga
  esik: eső
  foglal: hely
  emel: ár
  mutat: irány kép út
  játszik: film zene
idioms:
  tesz: asztal jég kedv kéz lakat láb ló pont szer szó tönk
  vesz: alap cél erő fej kalap kéz lélek nyak semmi szemügy száj szív szó
  ad: bank fej hang hely hír kosár kéz otthon szám szó élet
  hoz: fej frász fény hír kerékvágás konyha lét nevező szégyen szó tető világ
  kerül: csáva célkereszt holtpont kalap kereszttűz kéz lapát lejtő napvilág nyereg padló pác pénz reflektorfény
    rivaldafény rács sor szem szorító szó terítő utca vakvágány víz
  tart: front frász gyeplő hát korda kéz lépés marok sakk szem száj szám szó tükör tűz ész
  áll: fal hely hát kötél láb mód nyereg pellengér sarok sor széna szó él út
  jön: divat egyenes kapóra kép lét szó világ ész
  jut: dűlő holtpont koldusbot kéz nevező szó zsákutca ág ész
  lép: fék hely nyom szín
  vet: bukfenc cigánykerék fény gát horgony kocka lat máglya papír szem szám vég ágy árnyék
  kap: erő fej fül geller haj kosár kéz láb orr szárny szó vérszem zöld ész
  fog: fül gyanú kéz marok padló pénz szó talaj tűz
  esik: csapda fej kéz kút ló szó teher tető torok áldozat
  üt: fej nyél orr pecsét seb szeg szög tanya vas
  húz: bőr csík haszon határ idő iga ló rövid strigula száj szíj ujj
  veszít: fej szem talaj
  hagy: cserben fakép figyelem fog kétség nyom pác
  mond: csőd
  megy: agy fal fej férj füst ideg kút rovás tönk veszendő vér
  fordít: hát köpönyeg
  von: váll
  szúr/huny: szem
  hajt: fej térd
  tör: bors borsó fej jég kenyér lándzsa nyak pálca út
  ér: cél föld vég
  lát: napvilág vendég
  követ: figyelem nyom
  kísér: figyelem
  állít: csapda emlék láb pellengér sarok
  dob: piac törölköző
  bedob: kulcs törölköző
  önt: lélek olaj szó
  ver: dob fog gyökér mell tanya ék
  nyit: kapu szem tűz út
  köt: kéz lélek orr
  kihúz: gyufa méregfog talaj
  bont: asztal vitorla zászló
  kitör: nyak
  dörgöl: orr
  csap: asztal homlok
  hány: fitty szem
  kel: láb szárny védelem út
  rág: fül köröm száj
  lógat: láb orr
  mos: kéz
  szeg: kedv szárny
  ölt: test
  ereszt: gyökér szél
  mutat: fog füge
  néz: farkasszem köröm szem
  forgat: fej köpönyeg
  szorít: háttér hüvelykujj sarok
  szorul: hurok háttér
  tűz: tollhegy zászló
  szab: gát határ
  emel: kalap kéz szó
  dug: fej orr
causatives:
  okoz: aggodalom allergia baj baleset betegség bizonytalanság bonyodalom bosszúság botrány bánat csalódás
    csökkenés drágulás elváltozás emelkedés fejfájás fejtörés felháborodás fennakadás fertőzés feszültség
    fájdalom félelem félreértés függőség gond gyulladás gyönyör halál hiány hányinger hátrány izgalom
    jogsérelem katasztrófa kellemetlenség kiesés konfliktus káosz kár károsodás kényelmetlenség késedelem
    késés láz meglepetés megrázkódtatás mérgezés nehézség növekedés probléma pusztulás pusztítás pánik
    riadalom robbanás romlás rosszullét rák sokk stressz szennyezés szenvedés szomorúság szorongás sérelem
    sérülés torlódás torzulás tragédia trauma veszteség visszaesés vita válság változás zavar zűrzavar
    álmatlanság áramszünet élvezet érdeksérelem öröm üzemzavar
  kelt: aggodalom benyomás bizalom bizonytalanság botrány bűntudat csalódás csodálat derültség ellenszenv
    elégedetlenség felháborodás feltűnés feszültség félelem gyanú gyűlölet hangulat illúzió indulat irigység
    izgalom kétely kétség látszat megdöbbenés meglepetés megütközés nyugtalanság pánik remény riadalom
    rokonszenv rémület részvét szenzáció szorongás szánalom undor visszatetszés visszhang vágy várakozás
    zavar érdeklődés érzet érzés
  ad: alkalom bepillantás betekintés biztonság bátorság elsőbbség előny erő esély feladat hatalom hatáskör
    hit hozzáférés ihlet jog jogkör jogosultság lehetőség lendület motiváció mód nyugalom ok remény szabadság
    élmény értelem önbizalom öröm ösztönzés
  biztosít: alkalom bejutás betekintés elsőbbség előny esély függetlenség hozzáférés jog jogosultság kedvezmény
    kizárólagosság kényelem lehetőség megélhetés mentesség nyilvánosság nyugalom részvétel szabadság védelem
    átjárás önállóság
  hoz: balszerencse boldogság béke csalódás dicsőség előrelépés enyhülés eredmény fellendülés fordulat
    gyógyulás győzelem haszon hírnév javulás megkönnyebbülés meglepetés megnyugvás megoldás nyereség növekedés
    pusztulás siker szerencse veszteség változás áttörés öröm
  kivált: aggodalom allergia bírálat csodálat derültség düh elismerés ellenszenv ellenállás ellenérzés
    elégedetlenség felháborodás feszültség félelem harag hatás indulat kritika megdöbbenés meglepetés
    nemtetszés nevetés pánik reakció roham rosszallás tetszés tiltakozás visszhang vita válság érdeklődés
    érzelem
  eredményez: bővülés csökkenés drágulás emelkedés hátrány javulás megtakarítás növekedés romlás veszteség
    visszaesés változás érvénytelenség
  előidéz: baleset betegség csökkenés feszültség helyzet hiány katasztrófa kár károsodás növekedés romlás
    veszély válság változás zavar állapot
  teremt: alkalom bizalom bizonytalanság biztonság béke egyensúly esély feszültség hangulat helyzet kapcsolat
    kötelezettség lehetőség nyugalom rend stabilitás verseny zűrzavar összhang
  ró: feladat felelősség kötelezettség teher
  ébreszt: aggodalom bizalom bűntudat félelem gyanú kétely kétség remény rokonszenv részvét tisztelet
    vágy érdeklődés érzés
  nyújt: alkalom bepillantás betekintés biztonság előny esély kikapcsolódás kényelem lehetőség megélhetés
    mód remény szórakozás élmény élvezet öröm
  megteremt: biztonság béke egyensúly lehetőség stabilitás összhang
  felébreszt: gyanú kíváncsiság remény vágy érdeklődés
  felkelt: figyelem gyanú kíváncsiság vágy érdeklődés
  szerez: boldogság bosszúság bánat csalódás dicsőség fájdalom meglepetés élvezet
  szít: ellentét elégedetlenség feszültség gyűlölet harag indulat lázadás viszály
  gerjeszt: feszültség félelem gyűlölet harag indulat infláció kereslet vita vágy
  szül: bizalmatlanság elégedetlenség erőszak feszültség félreértés gyűlölet konfliktus vita
  generál: feszültség kereslet konfliktus növekedés veszteség vita
  kirobbant: botrány felkelés háború konfliktus sztrájk vita válság
  provokál: botrány konfliktus reakció verekedés vita
  keletkeztet: jog jogosultság jogviszony kötelezettség
  ruház: feladat felelősség hatáskör jog
  felruház: hatalom hatáskör jog jogkör jogosítvány képesség
  enged: beleszólás bepillantás betekintés hozzáférés
  kínál: alkalom esély lehetőség élmény
  garantál: biztonság jog szabadság
  önt: bátorság erő remény önbizalom
  kölcsönöz: erő lendület méltóság tekintély
  eltölt: aggodalom büszkeség elégedettség félelem remény szomorúság öröm
wide:
  szerez: befolyás előny engedély gyakorlat hírnév információ ismeret jog jogosultság jártasság képesítés
    részesedés tapasztalat tudomás többség vezetés végzettség öröm
  vesz: fontolóra gyanú haszonbérlet leltár megfigyelés munka művelés nevelés oltalom ostrom terv üldözés
  hoz: divat düh egyensúly felszín forgalom forma gyanú helyzet indulat izgalom javaslat kapcsolat kifejezés
    kísértés lendület láz mozgás működés nyilvánosság rend tudomás zavar állapot összefüggés összhang
  helyez: biztonság ellenőrzés előtér felügyelet forgalom gondnokság gyámság hatály karantén kilátás készenlét
    készültség középpont letartóztatás megfigyelés működés nyomás nyugállomány oltalom vád védelem zárlat
    állomány üzem őrizet
  kerül: adás baj befolyás birtok biztonság csődhelyzet egyensúly ellentmondás ellentét előny előtér felügyelet
    fogság forgalom fölény gyanú használat hatalom hatás helyzet hátrány háttér irányítás kapcsolat kisebbség
    konfliktus középpont letartóztatás napirend nyilvánosság nyomás tulajdon többség túlsúly uralom veszély
    viszony válság védelem állapot életveszély érintkezés összefüggés összeütközés összhang őrizet
  lép: erő hatály hivatal háború interakció jogviszony koalíció kölcsönhatás munkaviszony működés reakció
    szolgálat uralom éhségsztrájk élet érvény üzem
  léptet: hatály élet érvény
  jut: belátás bevétel birtok csőd diadal egyetértés előny eredmény felismerés haszon hatalom hitel információ
    ismeret jog kifejezés kompromisszum konszenzus lehetőség meggyőződés megállapítás nyereség szerep
    tudomás támogatás túlsúly uralom válság álláspont érvény
  juttat: csőd diadal előny győzelem hatalom kifejezés szerep uralom érvény
  áll: birtok előkészítés fejlesztés felújítás használat hatalom hatás kidolgozás készenlét megfigyelés
    munka nyomás oltalom rendelkezés szolgálat szándék tilalom tulajdon vád átalakítás építés érdek
  állít: ellentét előtér forgalom hadrend középpont munka párhuzam szolgálat termelés üzem
  bocsát: forgalom használat népszavazás rendelkezés szavazás vita áru árverés
  ad: birtok bér gondozás letét megőrzés tudomás tulajdon zálog
  tart: birtok bizonytalanság egyensúly evidencia fogság forgalom félelem függőség hatály készenlét megfigyelés
    mozgás működés napirend nyomás rend rettegés titok uralom érvény üzem
  von: befolyás eljárás felügyelet gyanú hatáskör irányítás kétség művelés
  esik: bűn depresszió fogság gyanú hatály hiba kétség kísértés kóma megítélés pánik szerelem transz tévedés
    túlzás védelem
  ejt: bámulat csodálat fogság gondolkodás kétség kísértés rabság tévedés zavar ámulat
  jön: düh forma indulat izgalom lendület láz mozgás működés számítás tűz zavar
  megy: csőd feledés nyugdíj szabadság
  merül: adósság beszélgetés feledés gondolat hallgatás munka olvasás tanulmányozás álom
  ültet/átültet: gyakorlat
  vált: valóság
  tűz: cél napirend
  kitűz: cél
  alávet: elemzés ellenőrzés kezelés kínzás műtét próba vizsgálat
  kitesz: hatás kockázat nyomás támadás veszély
  sodor: baj csőd háború veszély válság életveszély
  sodródik: háború veszély válság
  keveredik: baj botrány ellentmondás gyanú harc háború konfliktus szóváltás tűzharc verekedés vita összetűzés
  bocsátkozik: alku beszélgetés fejtegetés harc jóslás per találgatás tárgyalás vita
  bonyolódik: beszélgetés ellentmondás háború viszony vita
  elegyedik: beszéd beszélgetés
  száll: harc küzdelem per verseny vita
  fakad: kacagás nevetés sírás
  gurul: düh méreg
  lendül: akció ellentámadás mozgás támadás
  indul: bomlás fejlődés hanyatlás harc növekedés pusztulás romlás támadás virágzás
  marad: forgalom hatalom hatály kapcsolat titok érvény üzem őrizet
  hagy: bizonytalanság hatály érvény
  fog: munka per vallatás vállalkozás építkezés
  lát: munka
  kezd: akció beruházás beszélgetés egyeztetés fejlesztés harc háború kampány kutatás munka nyomozás párbeszéd
    sztrájk tanulmány tevékenység támadás tárgyalás viszony vita vizsgálat vállalkozás éhségsztrájk építkezés
  megkezd: egyeztetés előkészület felkészülés felújítás forgalmazás gyártás kampány kivonulás munka működés
    nyomozás privatizáció szállítás tanulmány termelés tevékenység tárgyalás vita vizsgálat végrehajtás
    építkezés építés értékesítés
  elkezd: edzés felkészülés gyártás kezelés munka tanulmány tárgyalás vizsgálat építkezés
  indít: akció eljárás ellentámadás gyűjtés hadjárat hadművelet hajsza háború kampány kereset kutatás
    mozgalom nyomozás offenzíva per roham támadás vizsgálat vállalkozás
  megindít: eljárás felszámolás nyomozás offenzíva per termelés támadás vizsgálat végrehajtás
  elindít: akció beruházás eljárás fejlesztés folyamat kampány reform vizsgálat
  belekezd: fejlesztés magyarázat munka vállalkozás építkezés
  befejez: beruházás beszéd harc munka működés nyomozás sztrájk tanulmány termelés tevékenység tárgyalás
    vizsgálat építkezés
  lezár: eljárás nyomozás per tranzakció tárgyalás vita vizsgálat
  abbahagy: dohányzás edzés harc kezelés munka sírás tanulmány tevékenység
  beszüntet: fizetés gyártás harc munka működés termelés tevékenység
  megszüntet: eljárás jogviszony munkaviszony nyomozás per tevékenység
  megszakít: kapcsolat munka tanulmány tárgyalás utazás
  felfüggeszt: eljárás működés nyomozás tevékenység tárgyalás
  felhagy: dohányzás munka próbálkozás tevékenység
  felad: ellenállás harc küzdelem remény terv álláspont
  fenntart: igény jog kapcsolat kereset viszony vélemény álláspont
  megőriz: befolyás előny függetlenség hidegvér nyugalom önállóság
  felvesz: harc kapcsolat küzdelem munka verseny érintkezés
  átvesz: ellenőrzés hatalom irányítás kezdeményezés szerep uralom vezetés
  megszerez: bizalom ellenőrzés engedély hatalom irányítás jog tudás támogatás többség vezetés
  nyer: alkalmazás bebocsátás bepillantás betekintés bizalom bizonyítás elhelyezés felvétel igazolás megerősítés
    megállapítás
  elnyer: bizalom elismerés függetlenség jog megbízás tetszés támogatás
  visszanyer: bizalom eszmélet függetlenség nyugalom szabadság önuralom
  elveszít/elveszt: befolyás bizalom egyensúly ellenőrzés eszmélet hatalom hit jelentőség jog remény támogatás
    türelem uralom érdeklődés érvény önuralom
  veszít/veszt: eszmélet hatály jelentőség lendület népszerűség érték érvény
  elér: eredmény haladás javulás kompromisszum megegyezés megállapodás növekedés siker áttörés
  kialakít: együttműködés kapcsolat viszony vélemény álláspont
  létesít: jogviszony kapcsolat munkaviszony
  merít: bátorság erő ihlet remény
  gyűjt: bátorság erő tapasztalat
event_nouns: adakozás adás adományozás adózás aggódás ajándékozás akadályozás akarat alakulás alapítás
  alkotás állítás állapot álom alvás apportálás aratás árcsökkenés árcsökkentés áremelkedés átadás-átvétel
  átalakulás átállás átengedés átképzés átköltözés átlépés átminősítés átszállítás átütemezés átváltás
  átvállalás azonosítás bánat bántalmazás bátorság beadás becsapás becsület bedolgozás befagyasztás befogadás
  befolyásolás begyűjtés behozatal beiktatás beilleszkedés beismerés bejelentkezés bekapcsolás bekebelezés
  beköltözés belátás belépés beleszólás bemutatkozás beolvadás beolvasztás beosztás bérbeadás béremelés
  bérlés berendezkedés beszállítás beszedés betartás betekintés betiltás betörés bevásárlás bevetés bevitel
  bezárás birtoklás bizonytalanság biztonság boldogság bombázás boncolás bosszúság botrány bukás búcsúzás
  büszkeség cáfolat cukorbetegség csatlakozás cselekvés csempészés csoda csodálat csoportosítás csődeljárás
  depresszió dicsekvés dolgozás drágulás düh edzettség egészség egyesítés egyesülés egyetértés egyenlőség
  egyszerűsítés együttélés éhség elállás elárverezés elégedetlenség elégedettség elengedés elérés elévülés
  elfogás elfogultság elhalasztás elhanyagolás elhárítás elidegenítés elítélés eljegyzés elképzelés elkerülés
  elkobzás elkövetés ellenjegyzés ellenszenv ellentmondás ellenzés elmaradás elmarasztalás elmélkedés
  elmozdítás elmulasztás elnyomás előállítás előfizetés előléptetés előrelépés előzés elsajátítás eltiltás
  eltűnés elutazás elvárás elvonás emlékezés engedményezés építkezés érdekeltség érkezés erősítés erősödés
  értékcsökkenés értékvesztés értelmezés érvelés érvényesítés érvényesség érvénytelenség érzés esés étkezés
  export fáradtság fegyelem fejtegetés feladás felbomlás felbontás felélénkülés felépítés felépülés felértékelés
  felfogás felháborodás felhalmozás felismerés felkészítés felkészülés felkelés fellendülés fellépés felmondás
  feloldás feloszlatás felsorolás felszabadítás feltöltés felújulás felvetés felzárkózás fenyegetés fertőzés
  figyelés fizetésképtelenség fizetőképesség fogadtatás foglalkozás foglalkoztatás fogyasztás fogyás fokozás
  forgatás forradalom földrengés függés függetlenség függőség fűtés futás gazdagodás gondatlanság gondolat
  gondolkodás gondoskodás gúny gyanúsítás gyász gyengeség gyengülés gyógyítás gyógyulás gyorsítás gyorsulás
  haladás hallgatás hanyatlás használhatóság hatékonyság hazugság helyettesítés helyreállítás helytállás
  hiányosság hirdetés hit hivatkozás hódítás hosszabbítás hűség igazgatás igénylés igyekezet ijedtség
  import indítás indoklás indulás infláció influenza ingadozás integráció intézés írás irigység ismétlés
  ítélkezés izgalom járvány játék javadalmazás jegyzés jelenlét jelentkezés jellemzés jelölés jogutódlás
  jóhiszeműség jóvátétel kamatozás károkozás kedvtelés kegyetlenség kényszerítés keresés kereslet késés
  készenlét készítés készség kételkedés kézfogás kiadatás kibővítés kiegyenlítés kiegyezés kielégítés
  kiesés kifejlesztés kihasználás kiigazítás kijavítás kiküldetés kilépés kimentés kínálat kínzás kipróbálás
  kisajátítás kiszállítás kiszolgálás kitartás kiterjesztés kitöltés kitüntetés kiutasítás kiürítés kiválás
  kívánság kivitel kivonulás koncentráció konfliktus konszolidáció koordináció korrupció könyvvezetés
  könnyítés költekezés költözés kölcsönzés köhögés kötelesség követelés követés közeledés közlekedés közreműködés
  küldés küldetés lassulás látás lázadás láz leállás leállítás legyőzés lehallgatás lehívás lejárat lekötés
  lelkesedés lemaradás leszállás leszállítás letartóztatás letelepedés létesítés letiltás leváltás liberalizáció
  licitálás magány marasztalás megakadályozás megalakulás megalapítás megbecsülés megbetegedés megbízhatóság
  megelőzés megerősítés megfelelés meggyőzés meggyőződés meghatározottság meghibásodás meghosszabbítás
  megismerés megítélés megjelenés megkeresés megkezdés megközelítés megnevezés megoldás megőrzés megrázkódtatás
  megrongálás megsértés megszakítás megszállás megszegés megszerzés megszűnés megtagadás megtámadás megtekintés
  megtérülés megtévesztés megtorlás megújítás megváltás megvesztegetés megvonás mellőzés menekülés mentés
  mentesítés mérlegelés mérséklés mérséklődés modernizáció mosás mosoly mozgósítás munkanélküliség munkavégzés
  művelés nevelés nevetés nézeteltérés növelés nyaralás nyitás nyugalom nyugtalanság okozás olvasás oltás
  orvoslás óvatosság öntözés öröklés őrzés összeesküvés összefogás összefonódás összegzés összehangolás
  összehívás összeférhetetlenség összeolvadás összeomlás összetűzés összevonás ösztönzés pályáztatás panaszkodás
  pazarlás pereskedés pihenés próbálkozás pusztítás rágalmazás ráfordítás recesszió reklamáció rendeződés
  reorganizáció repülés részvétel robbanás robbantás romlás rongálás rosszhiszeműség rosszullét sértés
  sikertelenség sírás sorsolás stabilizáció stagnálás sugárzás sürgetés szabadság szakítás szaporodás
  számonkérés szanálás szándék szégyen szembesítés szennyezés szenvedés szenvedély szerelem szerzés szétválás
  szétválasztás szigorítás szomorúság szorongás szökés szponzorálás szülés születés szüneteltetés tagadás
  tagság tájékozódás takarékosság találkozás találgatás tánc tanítás tanulás tanúsítás taps tárolás tartás
  tartózkodás tartozás távollét távozás temetés terhelés terhesség terjedés terjeszkedés terjesztés térítés
  terv tiltás titoktartás toborzás törekvés törlesztés törődés tudósítás túllépés túlóra tulajdonlás tüdőgyulladás
  ugrás újítás újjáépítés úszás utalványozás üdvözlés üldözés ünneplés ütközés üzemelés üzenet vadászat
  vádemelés vágás válás vallatás válogatás váltás várakozás védekezés végelszámolás vélelem vélekedés
  verekedés verés versengés veszekedés veszélyeztetés vétel vetélkedés vétkesség viselkedés visszafoglalás
  visszahívás visszaigazolás visszalépés visszatartás visszatérés visszautasítás visszavásárlás visszavonulás
  vitatkozás vonzalom zaklatás zárás zuhanás zsarolás adatvédelem adócsalás adóelkerülés adóemelés adócsökkentés
  adófizetés aggály alátámasztás alkalmazkodás államosítás álmatlanság áramlás árképzés áthaladás átkelés
  átrendeződés átszállás áttérés áttörés becsületsértés beépülés bekövetkezés belenyugvás bérfizetés beszüntetés
  betakarítás bevándorlás birtokháborítás bizakodás bosszankodás cégalapítás cégbejegyzés csábítás csődbejelentés
  dicsőítés díjfizetés egységesítés éhezés elégetés elfoglalás elhelyezkedés elhízás elhúzódás elismertség
  eljárásindítás elkeseredés elköteleződés ellehetetlenülés ellentételezés előmenetel elszegényedés elterjedés
  elutasítottság engedetlenség erőlködés érdeksérelem felbujtás feldarabolás felemelés felmelegedés felszállás
  felvirágzás fogvatartás forgalombahozatal gyarapodás gyűlölködés hálálkodás hazatérés hitelfelvétel
  hitelesség iratbetekintés jogalkotás jogalkalmazás jogérvényesítés jogvita kamatfizetés kapkodás kiáltás
  kibékülés kiéleződés kihágás kimerültség kirekesztés kivándorlás kivégzés lakásépítés lázongás leépülés
  letagadás megaláztatás megbocsátás megdöbbenés meggazdagodás meghiúsulás megrendülés megtorpanás osztalékfizetés
  pénzmosás rettegés tőkebevonás tőkekivonás tolmácsolás túlfizetés ügyvitel vagyonfelosztás vagyonvesztés
  aggályoskodás alázat ámulat áhítat bizalmatlanság borzalom bűnösség együttérzés elszántság eltökéltség
  féltékenység gyanakvás hanyagság harciasság honvágy idegesség jóindulat kétségbeesés kíváncsiság közöny
  megvetés rajongás rémület szomjúság tétovázás türelmetlenség undor
other_nouns: ember személy férfi nő gyermek gyerek fiú lány apa anya szülő testvér feleség férj házastárs
  élettárs rokon hozzátartozó unoka nagyszülő család barát szomszéd lakos lakosság polgár állampolgár
  nép elnök alelnök miniszter miniszterelnök államtitkár polgármester képviselő politikus király vezető
  igazgató vezérigazgató ügyvezető tisztségviselő titkár szóvivő tag tulajdonos részvényes befektető vállalkozó
  munkáltató munkavállaló dolgozó alkalmazott munkás munkatárs ügyfél fogyasztó vásárló vevő eladó szállító
  gyártó termelő kereskedő forgalmazó szolgáltató partner versenytárs hitelező adós kezes jogosult kötelezett
  bérlő bérbeadó megbízó megbízott megrendelő örökös örökhagyó alapító felszámoló végelszámoló könyvvizsgáló
  könyvelő bíró ügyész ügyvéd közjegyző jegyző végrehajtó felperes alperes fél tanú szakértő vádlott sértett
  kérelmező tolmács gondnok gyám rendőr katona orvos beteg tanár diák hallgató kutató mérnök elemző bróker
  újságíró író költő művész színész játékos edző utas vendég turista gazda nyugdíjas állam kormány parlament
  országgyűlés minisztérium önkormányzat hatóság hivatal bíróság cégbíróság ügyészség rendőrség hadsereg
  bizottság testület igazgatóság elnökség kamara párt szakszervezet szervezet szerv intézmény intézet
  egyesület alapítvány szövetkezet társaság részvénytársaság cég vállalat leányvállalat anyavállalat konszern
  konzorcium holding csoport bank jegybank hitelintézet pénzintézet biztosító pénztár tőzsde ügynökség
  iroda fiók osztály részleg csapat klub iskola egyetem főiskola óvoda kórház templom egyház múzeum könyvtár
  színház mozi szálloda étterem bolt üzletház áruház piac gyár üzem erőmű bánya raktár műhely telephely
  székhely lakóhely ház lakás épület ingatlan telek szoba helyiség terem konyha ajtó ablak fal tető padló
  emelet lépcső kert udvar park tér utca autópálya híd vasút állomás repülőtér kikötő város főváros falu
  község település kerület megye régió térség ország terület övezet vidék hely helyszín határ világ föld
  termőföld ég nap hold csillag tenger folyó tó sziget part hegy domb völgy erdő mező észak dél kelet
  nyugat központ oldal sarok víz levegő tűz fény kő homok jég hó arany ezüst vas acél réz alumínium fém
  fa műanyag üveg papír olaj kőolaj gáz földgáz szén benzin gázolaj üzemanyag áram energia anyag alapanyag
  nyersanyag só cukor liszt kenyér tej sajt tojás hús hal búza kukorica gabona gyümölcs alma szőlő zöldség
  burgonya kávé tea bor sör ital étel élelmiszer gyógyszer dohány cigaretta állat kutya macska ló sertés
  marha baromfi madár növény virág levél test fej arc szem orr száj fül fog haj nyak váll kar kéz ujj
  hát láb bőr csont vér szív agy autó gépkocsi jármű gépjármű személygépkocsi teherautó busz vonat repülőgép
  hajó kerékpár motor kerék gép berendezés készülék eszköz számítógép telefon mobiltelefon képernyő televízió
  rádió kamera kábel vezeték hálózat szoftver internet honlap fegyver kés asztal szék ágy szekrény bútor
  doboz táska csomag palack pohár kulcs ruha cipő kabát labda könyv lap újság napilap folyóirat közlöny
  regény vers szöveg irat okirat dokumentum másolat példány melléklet nyomtatvány boríték térkép kép film
  lemez dal betű szó mondat név cégnév cím szám adat lista táblázat fejezet bekezdés pont cikk paragrafus
  pénz készpénz forint euró dollár márka jen font valuta deviza bankjegy részvény kötvény értékpapír üzletrész
  csekk számla bankszámla kártya tőke alaptőke törzstőke vagyon vagyontárgy összeg ár árfolyam index árbevétel
  millió milliárd ezer százalék százalékpont arány hányad harmad negyed rész darab mennyiség méter kilométer
  négyzetméter hektár kilogramm tonna liter hordó fok idő év hónap hét perc másodperc évtized évszázad
  század negyedév félév időszak időpont időtartam határidő határnap munkanap dátum pillanat reggel délelőtt
  délután este éjszaka hétvége tavasz nyár ősz tél hétfő kedd szerda csütörtök péntek szombat vasárnap
  január február március április május június július augusztus szeptember október november december dolog
  tárgy termék áru elem alkatrész típus fajta modell forma vonal kör szín méret szint ágazat szektor iparág
  ipar rendszer sorozat kategória nyelv asztalos szakács pincér sofőr pilóta pap festő zenész énekes rendező
  építész tűzoltó nagykövet főnök helyettes küldött tanuló lakó szomszédság garázs pince padlás folyosó
  kerítés torony vár kastély stadion uszoda patak mocsár barlang rét legelő szántó tégla cement beton
  gumi textil paprika paradicsom rizs vaj méz toll füzet lámpa tükör szőnyeg
derived:
  tesz: tevő tett teendő tétel
  hoz: hozó hozott hozandó hozatal
  vesz: vevő vett veendő vétel
  ad: adó adott adandó adás
  végez: végző végzett végzendő végzés
  folytat: folytató folytatott folytatandó folytatás
  nyújt: nyújtó nyújtott nyújtandó nyújtás
  köt: kötő kötött kötendő kötés
  kerül: kerülő került kerülés
  tart: tartó tartott tartandó tartás
  gyakorol: gyakorló gyakorolt gyakorlandó gyakorlás
  kap: kapó kapott
  fordít: fordító fordított fordítandó fordítás
  mond: mondó mondott mondandó mondás
  benyújt: benyújtó benyújtott benyújtandó benyújtás
  elkövet: elkövető elkövetett elkövetés
  szenved: szenvedő szenvedett szenvedés
  bír: bíró bírt bírás
  rendelkezik: rendelkező rendelkezett rendelkezés
  visel: viselő viselt viselendő viselés
  ellát: ellátó ellátott ellátandó ellátás
  kifejt: kifejtő kifejtett kifejtendő kifejtés
  él: élő élt élés
  lép: lépő lépett lépés
  intéz: intéző intézett intézendő intézés
  mér: mérő mért mérendő mérés
  vet: vető vetett vetés
  játszik: játszó játszott játszandó játszás
  teljesít: teljesítő teljesített teljesítendő teljesítés
  eszközöl: eszközlő eszközölt eszközlendő eszközlés
  végrehajt: végrehajtó végrehajtott végrehajtandó végrehajtás
  lefolytat: lefolytató lefolytatott lefolytatandó lefolytatás
  megköt: megkötő megkötött megkötendő megkötés
  meghoz: meghozó meghozott meghozandó meghozatal
  megtesz: megtevő megtett megteendő megtétel
  megad: megadó megadott megadandó megadás
  elvégez: elvégző elvégzett elvégzendő elvégzés
  megtart: megtartó megtartott megtartandó megtartás
  előterjeszt: előterjesztő előterjesztett előterjesztendő előterjesztés
  vállal: vállaló vállalt vállalandó vállalás
  mutat: mutató mutatott mutatás
  tanúsít: tanúsító tanúsított tanúsítandó tanúsítás
  áll: álló állt állás
  részesül: részesülő részesült részesülés
  részesít: részesítő részesített részesítendő részesítés
  érez: érző érzett érzés
  foganatosít: foganatosító foganatosított foganatosítandó foganatosítás
  elszenved: elszenvedő elszenvedett elszenvedés
  fűz: fűző fűzött fűzés
  von: vonó vont vonandó vonás
  levon: levonó levont levonandó levonás
  emel: emelő emelt emelés
  lead: leadó leadott leadandó leadás
  letesz: letevő letett leteendő letétel
  feltesz: feltevő feltett felteendő feltevés feltétel
  bead: beadó beadott beadandó beadás
  kiad: kiadó kiadott kiadandó kiadás
  kiszab: kiszabó kiszabott kiszabandó kiszabás
  betölt: betöltő betöltött betöltendő betöltés
  arat: arató aratott aratás
  vív: vívó vívott vívás
  vall: valló vallott
  élvez: élvező élvezett élvezés
  tartozik: tartozó tartozott tartozás
  esik: eső esett esés
  jut: jutó jutott jutás
  készít: készítő készített készítendő készítés
  vezet: vezető vezetett vezetendő vezetés
  lebonyolít: lebonyolító lebonyolított lebonyolítandó lebonyolítás
  alkalmaz: alkalmazó alkalmazott alkalmazandó alkalmazás
  táplál: tápláló táplált táplálás
  helyez: helyező helyezett helyezendő helyezés
  foglal: foglaló foglalt foglalás
one_word: döntéshozatal döntéshozó határozathozatal ítélethozatal törvényhozás törvényhozó áldozathozatal
  figyelembevétel igénybevétel igénybevevő részvétel résztvevő tudomásulvétel használatbavétel birtokbavétel
  nyilvántartásbavétel őrizetbevétel bérbevétel bérbevevő számításbavétel búcsúvétel mintavétel ajánlattétel
  ajánlattevő javaslattétel javaslattevő nyilatkozattétel nyilatkozattevő jelentéstétel vallomástétel
  eskütétel panasztétel panasztevő feljelentéstétel ígérettétel fogadalomtétel különbségtétel tanúságtétel
  indítványtétel bérbeadás bérbeadó haszonbérbeadás haszonbérbeadó használatbaadás kölcsönadás kölcsönadó
  tanácsadás tanácsadó válaszadás válaszadó utasításadás tájékoztatásadás véleményadás megbízásadás parancsadás
  ajánlatadás garanciaadás jelzésadás munkavégzés munkavégző feladatvégzés tevékenységvégzés segítségnyújtás
  segítségnyújtó szolgáltatásnyújtás szolgáltatásnyújtó hitelnyújtás hitelnyújtó kölcsönnyújtás kölcsönnyújtó
  támogatásnyújtás segélynyújtás elsősegélynyújtás biztosítéknyújtás információnyújtás szerződéskötés
  szerződéskötő üzletkötés üzletkötő ügyletkötés házasságkötés békekötés egyezségkötés szövetségkötés
  biztosításkötés kapcsolattartás kapcsolattartó üléstartás joggyakorlás joggyakorló nyomásgyakorlás hatalomgyakorlás
  befolyásgyakorlás kötelezettségvállalás kötelezettségvállaló felelősségvállalás kezességvállalás garanciavállalás
  kockázatvállalás kockázatvállaló szerepvállalás munkavállalás áldozatvállalás kockázatviselés költségviselés
  teherviselés gondviselés hadviselés feladatellátás szolgálatteljesítés vádemelés kifogásemelés állásfoglalás
  kérdésfeltevés büntetéskiszabás bírságkiszabás bűnelkövetés bűnelkövető köszönetmondás véleménynyilvánítás
  bosszúállás felelősségrevonás jegyzőkönyvvezetés nyilvántartásvezetés szerepjátszás
reach: 2
verb_last: true
