# Model-labelled: written from knowledge of the language, without consulting any corpus.
# docs/lexicon.md explains each key.
light_verbs: imeti dati dajati biti narediti delati opraviti opravljati izvesti izvajati sprejeti sprejemati
  storiti doživeti doživljati igrati odigrati podati podajati dobiti dobivati nuditi utrpeti zagrešiti
  izreči izrekati voditi vršiti izvršiti uživati čutiti gojiti napraviti vzeti jemati postaviti postavljati
  zadati posvetiti posvečati prestati nositi izkazati skleniti priti iti
usually:
  imeti: afera ambicija bolečina cilj dogovor dolžnost dostop dvom funkcija glavobol govor ideja interes
    intervju izguba izkušnja koncert konflikt kontakt kontrola korist mnenje motnja moč možnost nadzor
    nagnjenje nagovor naloga namen namera napad nastop navada načrt nesreča oblast obveznost občutek odgovornost
    odnos odpor operacija orgazem podpora pogovor pogum pomen pomislek pooblastilo posledica potreba potrpljenje
    pravica predavanje prednost predsodek predstavitev preglavica pregled prepir pridiga priložnost pripomba
    pristojnost privid pričakovanje problem razgovor razlog razmerje razprava razumevanje referat sanje
    seja seks sestanek skrb slutnja smola sočutje splav spor sposobnost spoštovanje sreča srečanje stališče
    stik strah sum težava trema trening ugled upanje usmiljenje uspeh učinek vizija vloga vpliv vpogled
    vtis zadržek zahteva zamisel zamuda zaupanje zmenek zmožnost želja
  dati/dajati: blagoslov brca dovoljenje intervju izjava jamstvo klofuta komentar kompliment mnenje namig
    napotek nasvet navodilo objem obljuba ocena odgovor odobritev odpoved odveza opozorilo pobuda podpora
    pohvala pojasnilo poljub pomoč ponudba poročilo poudarek povelje predlog prednost pripomba priporočilo
    prisega prispevek pristanek privolitev privoljenje priznanje razlaga signal soglasje spodbuda udarec
    ukaz vzpodbuda zagotovilo zaobljuba zaušnica znak
  biti: bitka boj dvom konflikt pomoč skrb spor stik zmota
  narediti/delati/napraviti: analiza anketa eksperiment gib greh intervju inventura izbor izdih izjema
    izlet izračun kompromis korak kretnja krivica meritev nakup napaka napredek načrt obhod obrat obračun
    ocena odmor operacija poseg poskus poteza povzetek počep požirek preboj pregled preiskava preizkus
    prekršek premik premor preskok priklon primerjava raziskava revizija samomor selekcija skok splav
    spodrsljaj sprehod sprememba test usluga vaja vdih zaključek zasuk zločin
  opraviti/opravljati: analiza anketa cenitev cepljenje dejavnost delo dolžnost funkcija glasovanje intervju
    izbor izpit izračun klic kontrola menjava meritev nadzor nakup naloga obdukcija obhod obisk obravnava
    obred ocena ogled operacija opravilo plačilo pogovor polet popis popravilo poseg posel poskus posvet
    pot potovanje praksa pregled preiskava preizkus prenos presaditev presoja prevoz primerjava prodaja
    razgovor raziskava razprava revizija skok splav storitev test testiranje transakcija trening usposabljanje
    vaja vloga vožnja vzpon zamenjava zaslišanje žreb
  izvesti/izvajati: akcija aktivnost analiza anketa atentat dejavnost eksperiment evakuacija gib glasovanje
    invazija izobraževanje kampanja kontrola manever meritev met nadzor nakup napad nasilje obnova ofenziva
    operacija plačilo poseg poskus postopek predstavitev pregled preiskava preizkus prenos prenova prevzem
    primerjava pritisk prodaja racija raziskava reforma reorganizacija represija revizija rop sanacija
    skok sprememba strel teror test testiranje transakcija udar udarec ukrep usposabljanje vaja
  sprejeti/sprejemati: odločitev sklep ukrep
  storiti: dejanje goljufija greh korak krivica kršitev napaka prekršek rop samomor tatvina uboj umor
    usluga zločin
  zagrešiti: dejanje goljufija greh kršitev napaka prekršek rop samomor tatvina uboj umor zločin
  doživeti/doživljati: infarkt kap kriza nesreča neuspeh orgazem padec polom ponižanje poraz preobrazba
    presenečenje pretres razcvet razočaranje sprememba uspeh vzpon zlom šok
  igrati/odigrati: vloga
  podati/podajati: izjava komentar mnenje napoved obrazložitev ocena odgovor odpoved odstop opis ovadba
    pobuda pojasnilo poročilo predlog pripomba razlaga soglasje ugovor zahteva
  nuditi: odpor opora podpora pomoč zaščita
  utrpeti/pretrpeti: izguba poraz poškodba škoda
  izreči/izrekati: dobrodošlica kazen kritika opomin podpora pohvala sožalje zahvala
  voditi: boj pogajanje pogovor vojna
  vršiti/izvršiti/izvrševati: atentat dejanje nadzor napad nasilje pritisk samomor umor vpliv zločin
  uživati: podpora sloves spoštovanje ugled zaupanje
  čutiti/občutiti: bolečina potreba strah želja
  gojiti: simpatija sovraštvo upanje zamera
  postaviti/postavljati: diagnoza vprašanje zahteva
  zastaviti/zastavljati: vprašanje
  zadati/zadajati: udarec
  posvetiti/posvečati/nameniti/namenjati: pozornost
  nositi: krivda odgovornost
  skleniti/sklepati: dogovor kompromis
  bojevati: bitka boj
  doseči: uspeh zmaga
pairs:
  imeti: alergija alibi apetit astma averzija avtoriteta bolezen dar debata delo depresija diabetes dieta
    dilema dobiček dolg dovoljenje driska erekcija gripa imuniteta infarkt izbira izgovor izpit jamstvo
    kap kašelj kompleks konferenca kriza krč lastnost mandat maša menstruacija monopol mora motiv motivacija
    nahod napaka nevšečnost obet obisk odgovor odmev odmor okužba opora opravek opravičilo perspektiva
    piknik pogled pogreb pojem pomanjkljivost pomoč poraba porod poroka posel posluh potencial pouk povezava
    povod poškodba praksa predlog predstava prehlad premiera premor premoč prepoved prepričanje prioriteta
    privilegij rak razgled razlaga razstava razvada rešitev simpatija simptom sitnost slabost sloves smisel
    soglasje spomin strošek talent tekma teorija terapija ugovor užitek vaja varstvo veljava veljavnost
    vera veselje vnetje volja vprašanje vrednost vročina vzrok zadovoljstvo zagotovilo zamera zaostanek
    zaplet zasluga zaščita zmogljivost znanje značaj značilnost zveza čast čustvo šansa škoda
  dati/dajati: definicija diagnoza donacija garancija gol informacija iniciativa injekcija inštrukcija
    lekcija masaža nalog napoved naročilo obvestilo opis opomin opora ovadba podaja pooblastilo potrditev
    pozornost prijava pritožba prošnja smernica sugestija tolažba ultimat usmeritev vloga vprašanje vtis
    zahteva zaupnica zaščita zgled znamenje
  biti: beg depresija dieta dilema dogovor dolg ekstaza jok koma korist ljubezen lov napota navzkrižje
    negotovost nezavest obup opora panika podpora porast preiskava prepričanje pričakovanje protislovje
    razcvet smeh sporazum sprehod stiska strah straža stres trans upad vtis vzpon zadrega zaton zdravljenje
    šok
  narediti/delati/napraviti: dejanje dogovor izbira izpit kupčija matura neumnost obnova ovinek pavza
    podvig pokora popis posel praksa predstavitev prehod prenova preobrat preval propaganda razlika razvoj
    reforma reklama rekonstrukcija rez sklek sklep tečaj študija
  opraviti/opravljati: daritev izbira izobraževanje let matura maša molitev nakazilo obnova obračun obveznost
    poklic pokora poslanstvo potreba prijava primopredaja priprava pripravništvo registracija rezervacija
    servis služba specializacija spoved sprememba tečaj zdravljenje študij
  izvesti/izvajati: aretacija cepljenje delavnica delo dražba gradnja investicija koncert masaža naloga
    naložba nastop oblast obred politika popis pouk predavanje privatizacija program projekt protest razpis
    referendum rekonstrukcija selitev stavka storitev terapija tečaj trik volitve vzdrževanje zdravljenje
  sprejeti/sprejemati: dogovor kompromis obveznost ocena odgovornost priporočilo stališče ugotovitev usmeritev
    zaveza
  storiti: genocid grozodejstvo izdaja napad nasilje nepravilnost neumnost pokol posilstvo prestopek prevara
    spodrsljaj vlom zloraba
  zagrešiti: genocid grozodejstvo izdaja korak krivica napad nasilje nepravilnost neumnost pokol posilstvo
    prestopek prevara spodrsljaj usluga vlom zloraba
  zakriviti: dejanje genocid goljufija greh grozodejstvo izdaja korak krivica kršitev napad napaka nasilje
    nepravilnost neumnost pokol posilstvo prekršek prestopek prevara rop samomor spodrsljaj tatvina uboj
    umor usluga vlom zloraba zločin
  doživeti/doživljati: avantura bolečina brodolom izdaja izguba izkušnja katastrofa kritika napad napredek
    nasilje odziv ponatis premiera prenova preobrat preporod pritisk propad pustolovščina rast razsvetljenje
    razvoj sprejem sreča stiska strah stres tragedija travma udarec uprizoritev veselje zavrnitev zloraba
  igrati/odigrati: dvoboj igra partija srečanje tekma
  podati/podajati: analiza definicija informacija ponudba pregled prijava priporočilo stališče
  dobiti/dobivati/prejeti/prejemati: dovoljenje gripa grožnja ideja injekcija kazen klic klofuta napad
    nasvet navodilo obvestilo občutek odgovor odpoved opomin opozorilo plačilo podpora pohvala pojasnilo
    poljub pomoč ponudba posojilo potrditev povabilo poškodba priznanje soglasje spodbuda terapija udarec
    ukaz vabilo vnetje vtis zagotovilo zamisel
  nuditi: nega oskrba storitev svetovanje tolažba varstvo
  utrpeti/pretrpeti: bolečina krivica lakota muka nasilje okvara opeklina pomanjkanje ponižanje posledica
    pretres rana udarec zlom
  trpeti: bolečina izguba krivica lakota muka nasilje okvara opeklina pomanjkanje ponižanje poraz posledica
    poškodba pretres rana udarec zlom škoda
  izreči/izrekati: grožnja mnenje nezaupnica obljuba obsodba opozorilo opravičilo prepoved prisega priznanje
    sodba ukrep čestitka
  voditi: dialog kampanja politika postopek preiskava razgovor razprava
  vršiti/izvršiti/izvrševati: naloga oblast plačilo pregled
  uživati: imuniteta naklonjenost pravica priljubljenost privilegij svoboda ugodnost varstvo zaščita
  čutiti/občutiti: dolžnost jeza krivda lakota ljubezen naklonjenost nelagodje odgovornost odpor olajšanje
    ponos privlačnost sovraštvo sram tesnoba utrujenost veselje zadovoljstvo žalost
  gojiti: ambicija dvom iluzija ljubezen odnos pričakovanje spoštovanje čustvo želja
  vzeti/jemati: dopust kredit odmor posojilo premor slovo zalet
  postaviti/postavljati: hipoteza pogoj trditev ultimat
  zastaviti/zastavljati: diagnoza hipoteza pogoj trditev ultimat zahteva
  zadati/zadajati: poraz
  posvetiti/posvečati/nameniti/namenjati: nasmeh pogled skrb
  prestati/prestajati: bolezen kazen operacija pregled preizkus preizkušnja test
  preboleti/prebolevati: bolezen gripa infarkt okužba pljučnica
  nositi: posledica tveganje
  izkazati/izkazovati: gostoljubje hvaležnost ljubezen podpora pozornost spoštovanje usluga zaupanje čast
  skleniti/sklepati: kupčija posel sporazum stava
  vložiti/vlagati: napor ovadba pritožba prošnja tožba trud ugovor zahteva
  priti/prihajati: odločitev sklep ugotovitev
  iti: izlet lov obisk potovanje sprehod
  bojevati: vojna
  doseči: dogovor gol napredek zadetek
  dosegati: dogovor gol napredek uspeh zadetek zmaga
  prirediti/prirejati: koncert sprejem zabava
sometimes:
  imeti: asistenca avantura bitka blodnja boj bojazen delavnica dežurstvo dialog diskusija dogodivščina
    dojemanje domet domneva donos doseg dosežek doživetje dvoboj epilepsija fantazija flirt fobija gostovanje
    gotovost halucinacija iluzija izbruh izdatek izjava izpad komentar kompetenca komunikacija krvavitev
    ljubezen met migrena misel monolog nagib nagon naklep naklonjenost naložba namig napoved nasvet navdih
    nesoglasje nespečnost nesporazum neuspeh nezgoda obravnava obveza obzir ocena odziv okvara olajšava
    opazka opravilo očitek padec pljučnica pobuda pogajanje polemika pomembnost porast poraz poročilo
    poseg poskus poslanstvo posvet posvetovanje predpostavka preferenca preiskava prekršek presežek pretres
    prevlada primanjkljaj primat pristop pritožba promet prošnja pustolovščina rast razsežnost reakcija
    romanca samozavest seminar shod sodelovanje sovraštvo spopad spretnost stiska strast strategija strel
    stres taktika terjatev tečaj težnja toleranca travma trditev turneja ugodnost upad upravičenje usoda
    uvid veselica veto veščina videnje vrtoglavica zadetek zadolžitev zahtevek zaledje zanimanje zasedanje
    zaslišanje zaslomba zavest zaznava zborovanje zdravljenje zlom zmaga čut
  dati/dajati: amnestija azil direktiva glas graja hvala impulz interpretacija izpoved kazen koncesija
    kritika nadomestilo nagrada naloga napotilo obet obrazložitev odpustek odpuščanje odstop odškodnina
    opredelitev plačilo poklon pospešek potuha povabilo pozdrav poziv pregled presoja prikaz pričevanje
    razsodba slava sodba sporočilo subvencija sunek svarilo tolmačenje ukor utemeljitev zadetek zadoščenje
    zahvala zatočišče zavetje zaveza čast
  narediti/delati/napraviti: atentat bilanca biopsija blokada delitev dopolnitev gesta goljufija grimasa
    investicija izboljšava kalkulacija kiks kontrola korekcija lapsus ločnica manever menjava met napad
    napoved naročilo obdukcija obisk odklon odkritje odločitev odmik ogled opis oris pirueta podaja poklon
    popravek popravilo postanek pot potovanje počitek predelava prekinitev prelom prenos prestopek prevod
    prevrat prikaz prilagoditev priredba prisega projekcija racija razdelitev raziskovanje razvrstitev
    razčlenitev revolucija rezervacija rop salto simulacija sinteza spust strel testiranje transakcija
    tura umor uvod vlom vzpon zamah zamenjava zaobljuba zapis zavoj čistka
  opraviti/opravljati: aktivnost blagoslov dejanje dežurstvo dobava dostava dvig eksperiment evalvacija
    inventura inšpekcija izbris izkopavanje izplačilo izvoz krst merjenje misija montaža nadzorstvo nastop
    nega obrt ocenjevanje odkup odvzem opazovanje oskrba pogajanje pogreb poizvedba poizvedovanje posredovanje
    posvetovanje predaja predstavitev prelet premik prenova preverba preverjanje prevzem pristanek promet
    rekonstrukcija ritual romanje sanacija seja selekcija selitev sestanek slikanje snemanje spust svetovanje
    tehtanje uvoz volitve vpis vplačilo vrednotenje vročitev vzdrževanje vzorčenje zagovor čiščenje štetje
    študija
  izvesti/izvajati: blokada bojkot cenzura delitev diskriminacija dokapitalizacija evalvacija genocid
    intervencija intervju inšpekcija izbor izplačilo izračun menjava merjenje modernizacija monitoring
    mučenje naskok natečaj nega obisk obramba obrat obravnava ocena ocenjevanje odkup ogled opazovanje
    oskrba poboj podaja pogovor pokol polet pomoč posodobitev posvet poteza prehod premik preobrat presaditev
    presoja preverjanje prevoz prevrat prisila pristanek promocija protinapad razprava revolucija reševanje
    ritual samomor selekcija seminar simulacija splav spremljanje svetovanje ugrabitev umik umor upravljanje
    usmrtitev varstvo vdor vlom vpis vpliv vrednotenje zamenjava zaslišanje združitev čistka študija žreb
  doživeti/doživljati: bankrot debakel fiasko frustracija groza izboljšanje izvedba konec krivica ljubezen
    navdušenje nezgoda objava obsodba odmev okvara olajšanje porast poslabšanje preboj predelava predstavitev
    prevod priznanje razodetje razpad reforma revolucija slava smrt spreobrnjenje stečaj tesnoba triumf
    trpljenje trčenje ugodje upad usoda užitek videnje zastoj zmaga
  podati/podajati: interpretacija kritika nasvet navodilo opozorilo opravičilo opredelitev oris povzetek
    prikaz pritožba privolitev pričanje prošnja sodba tolmačenje tožba trditev ugotovitev utemeljitev
    vloga zagotovilo zagovor zahtevek
  dobiti/prejeti: blagoslov brca infarkt izplačilo kritika nalog namig napotek naročilo ocena odobritev
    odveza odškodnina okužba pooblastilo povračilo pretres pritožba privolitev prošnja strel sunek ukor
    zadetek zahteva
  nuditi: gostoljubje jamstvo nasvet spodbuda usluga zatočišče zavetje zdravljenje
  izreči/izrekati: blagoslov dvom graja kletev misel molitev obtožba ocena očitek prekletstvo pripomba
    prošnja svarilo trditev ukor zaupnica žalitev želja
  voditi: akcija bitka debata diskusija intervju operacija polemika pravda raziskava spor
  čutiti/občutiti: bes gnus groza hrepenenje hvaležnost ljubosumje napetost nemir obžalovanje poželenje
    pritisk razočaranje slabost sočutje spoštovanje strast ugodje usmiljenje užitek zavist žeja
  začutiti: bes bolečina gnus groza hrepenenje hvaležnost ljubosumje napetost nemir obžalovanje olajšanje
    potreba poželenje pritisk razočaranje slabost sočutje spoštovanje strah strast ugodje usmiljenje užitek
    zavist žeja želja
  gojiti: naklonjenost nezaupanje občudovanje predsodek prepričanje prezir prijateljstvo stik strast sum
    vera zaupanje
  biti: breme dialog iskanje kontakt ovira pogovor ponos povezava prepir prijateljstvo sovraštvo spodbuda
    tolažba veselje škoda
  vložiti/vlagati: kandidatura obtožba obtožnica pobuda predlog prijava priziv protest veto zahtevek
  skleniti/sklepati: mir pakt poravnava premirje prijateljstvo zavarovanje zavezništvo zveza
  izdati/izdajati: dovoljenje mnenje nalog navodilo opozorilo povelje prepoved priporočilo soglasje ukaz
  izkazati/izkazovati: dobrota milost naklonjenost pokorščina solidarnost usmiljenje zvestoba
  nameniti/namenjati: aplavz kritika podpora pohvala pomoč poudarek
  uprizoriti: lov napad pregon preobrat protest
  vzdrževati: odnos stik
  držati: dieta govor predavanje pridiga straža
  vreči: pogled
  zadati/zadajati: poškodba rana
  izpeljati: akcija napad operacija postopek prevzem reforma
rarely:
  imeti: avto barva cena dan delež denar diploma dohodek dokaz dokument dolžina dopust družina energija
    garancija glas hiba hitrost hiša ime informacija izobrazba izvor kapital kondicija konec konkurenca
    kvaliteta lastnik lastnina leto meja mesto mir naklada narava naslov naziv oblika okus oprema orožje
    osnova otrok plača podatek podlaga pogodba poklic položaj površina počitnice prav pravilo premoženje
    preteklost prihodek prihodnost prijatelj primer program prostor rad rezerva rezultat sedež sistem
    skrivnost služba sredstvo stanovanje status struktura svoboda tekmec teža točka tradicija ura velikost
    večina videz vir višina vodstvo vonj vsebina zabava zakon zaloga začetek zgodba zgodovina čas član
    številka življenje
  dati/dajati: barva darilo delo denar hrana ime kredit mesto naslov oblika oglas okus pečat podatek popust
    posojilo primer prostor rezultat sad služba streha teža videz vrednost zavarovanje zdravilo znanje
    čas življenje
  biti: cilj delo dopust forma gibanje gradnja interes izgnanstvo kondicija kriza last lastništvo mnenje
    moč nadzor namen nasprotje navada nevarnost obisk oblast obravnava odnos pogon položaj postopek potovanje
    počitnice prednost primer pripor priprava pritisk problem prodaja raba razlog razmerje razpoloženje
    razvoj red sklad služba sorodstvo stanje stečaj težava ujetništvo uporaba veljava večina vloga vodstvo
    vojna volja vpliv vprašanje zamuda zaostanek zavest zaščita zveza
  narediti/delati/napraviti: denar diploma doktorat družba film fotografija hiša ime izdelek kariera konec
    kopija kosilo krog luknja posnetek program prostor rezultat seznam slika stvar čudež šola
  opraviti/opravljati: del kilometer letnik rok ura večina šola
  izvesti/izvajati: direktiva dokaz določba glasba pesem pogodba predpis skladba sklep sporazum zakon
  sprejeti/sprejemati: amandma dejstvo deklaracija izziv konvencija naloga načrt odlok odstop opravičilo
    pobuda pogodba pogoj pomoč ponudba poročilo povabilo pravilnik pravilo predlog program proračun resolucija
    sporazum strategija uredba ustava vabilo vera vloga zakon
  dobiti: bitka darilo delo denar glas ime informacija medalja mesto moč možnost nagrada naziv oblika
    otrok pismo plača podatek pravica priložnost služba sporočilo stava tekma točka vojna volitve
  dobivati/prejeti/prejemati: darilo delo denar glas ime informacija medalja mesto moč možnost nagrada
    naziv oblika otrok pismo plača podatek pravica priložnost služba sporočilo točka
  vzeti/jemati: denar mamilo moč pogum pravica primer stvar taksi zdravilo čas
  postaviti/postavljati: cena cilj meja merilo pravilo razstava rekord rok spomenik temelj
  voditi: delo država ekipa evidenca oddaja podjetje projekt račun seja stranka
  igrati/odigrati: finale glasba golf koncert košarka lik nogomet tenis turnir
  doseči/dosegati: cena cilj hitrost namen raven rekord rezultat starost stopnja točka učinek vrednost
    vrh vrhunec
  nositi: breme ime naslov oznaka podpis sporočilo teža
  priti/prihajati: napaka nesreča obisk oblast pomoč spor spoznanje sprememba stik težava zaključek zaplet
  iti: delo dopust napaka pokoj počitnice prodaja služba vojna šola
  izgubiti/izgubljati: nadzor potrpljenje pravica stik upanje volja vpliv zaupanje zavest
  prevzeti/prevzemati: nadzor oblast odgovornost vloga vodenje
  izraziti/izražati: dvom mnenje podpora upanje zadovoljstvo želja
  najti: način odgovor rešitev
  pripraviti: načrt poročilo predlog program razstava
  predstavljati: grožnja nevarnost problem težava
  ponuditi/ponujati: možnost priložnost rešitev
  uživati: alkohol hrana mamilo življenje
  plačati: cena davek kazen
  podpisati: pogodba sporazum
  ohraniti/ohranjati: mir nadzor spomin stik vpliv
  pridobiti/pridobivati: izkušnja pravica ugled zaupanje znanje
  navezati/vzpostaviti: odnos stik zveza
  začeti/končati: delo kariera pogovor postopek študij
idioms:
  imeti: beseda dlaka glava hrbet jajce jezik karta maslo maček nos oko pik prst rep roka srce vajeti
    zob škarje želodec živec
  dati/dajati: beseda duša glava koš košarica luč mir nič noga potuha roka srce stran uho zob čevelj
  biti: glava godlja kaša konj koža kri mesto nož oblak pes peta pot roka sled tapeta tla trn voda vrsta
    čelo
  vzeti/jemati: beseda dih mera muha noga obzir pot roka sapa srce zakup znanje življenje
  priti/prihajati: beseda dan izraz konec kraj misel plan poštev račun roka sapa sled uho veja vrsta živo
  iti: denar glava jetra korak led nič nos promet roka živec
  držati: beseda jezik korak križ pest roka voda šah
  postaviti/postavljati: cesta glava kocka kot laž noga stran
  vreči/metati: luč oko pesek poleno puška rokavica senca
  izgubiti/izgubljati: beseda glava nit tla živec
  delati: gneča komedija sila slon
  stopiti: prst stran čelo žulj
  pustiti: cedilo mir pečat
  obrniti: glava hrbet list
  zatisniti/zatiskati: oko uho
  nositi: hlače srce zvonec
  dvigniti/dvigovati: prah roka sidro
causatives:
  povzročiti/povzročati: bolezen bolečina izguba kriza motnja nesreča okužba padec panika poškodba preglavica
    skrb smrt sprememba strah stres težava trpljenje vnetje zmeda škoda
  dati/dajati: energija moč možnost občutek pogum pomen povod pravica priložnost smisel svoboda upanje
    veljava zadovoljstvo zagon
  vzbuditi/vzbujati/zbuditi/zbujati: dvom občudovanje občutek odpor pozornost radovednost skrb spoštovanje
    strah sum upanje zanimanje zaupanje želja
  prinesti/prinašati: dobiček korist mir olajšanje sprememba sreča uspeh veselje zmaga
  spraviti/spravljati: bes jok nevarnost obup smeh težava zadrega
  sprožiti/izzvati: odziv ogorčenje polemika postopek protest razprava reakcija spor
  narediti/delati/napraviti: preglavica red skrb težava veselje vtis zmeda škoda
event_nouns: agresija aplavz argument bankrot bivanje blokada bojazen bojkot branje brezposelnost čakanje
  čiščenje čudenje debakel dedovanje delitev delovanje demonstracija diskriminacija diskusija dobava dogodek
  dokazovanje dopolnitev dosežek doživetje draženje druženje dvig eksplozija epidemija financiranje frustracija
  gnus gostovanje groza hoja hrepenenje imenovanje integracija interpretacija intervencija iskanje izboljšanje
  izboljšava izbruh izdelava izgon izid izključitev izkoriščanje izmenjava izplačilo izpoved izsiljevanje
  izstop iztrebljanje izum izvedba izvolitev izvoz izziv jahanje kandidatura kesanje klepet kolesarjenje
  komunikacija kopanje korekcija korupcija kraja krik krvavitev kuhanje laž lenoba ločitev ljubosumje
  manipulacija maščevanje migrena misel mišljenje mobilizacija modernizacija molk mučenje nabava načrtovanje
  nadaljevanje nadlegovanje nagib najem napetost napredovanje naročanje naskok nasprotovanje nastanek
  navdih navdušenje nejevolja nemir nemoč nesoglasje nespečnost nesporazum nestrpnost nezadovoljstvo nezaupanje
  nosečnost nostalgija obdelava objava oblikovanje obramba obrekovanje obsedenost obstoj obtožba obveščanje
  obžalovanje ocenjevanje očitek odhod odkritje odkup odlašanje odlog odločanje odpuščanje odstranitev
  odsotnost odvisnost odvzem oglaševanje okrevanje omejitev opazka opazovanje oploditev opredelitev osamljenost
  osvoboditev otvoritev ozdravitev pisanje plavanje ples pobeg pobuda počitek podaljšanje podpis podražitev
  pogostitev pohod poizvedba pojav poklon pomilostitev ponovitev poraba poravnava poročanje posredovanje
  posvetovanje poslabšanje poslovanje poučevanje povečanje povpraševanje povračilo pozdrav poziv požar
  pranje praznovanje predaja predelava predpostavka pregon prehitevanje prekinitev preklic premirje premislek
  preprečevanje presaditev preselitev prestop prevod prevlada preverjanje prezir pričanje prihod prijateljstvo
  prijaznost prikaz prilagoditev prireditev prisila prisotnost pristop privoljenje prizadevanje prodor
  proizvodnja promocija proslava provokacija razburjenje razdelitev razglasitev razhod razkritje razmislek
  razmišljanje razpad razrešitev razsodba razširitev razvajanje reševanje revolucija revščina ropanje
  rojstvo samozavest sestop shod sklepanje slavje slovesnost smučanje snemanje sodelovanje sojenje soočenje
  spanec spanje spopad sporočilo spremljanje sprava sprostitev strast streljanje strpnost svarilo šala
  širitev šolanje tek tekmovanje trčenje trgovanje turneja učenje udeležba ugrabitev ugriz ukinitev umik
  uničenje upor upravljanje uresničitev ureditev uskladitev ustanovitev utemeljitev uvedba uvoz varčevanje
  varnost varovanje vdor vlaganje vrnitev vrtoglavica vstaja vstop vzdih vzgoja vzklik vzlet vztrajnost
  zadolžitev zadoščenje zagovor zahtevek zakasnitev zamah zamujanje zanos zaposlitev zarota zaroka zasedanje
  zaseg zaskrbljenost zasledovanje zastoj zastrupitev zavist zbiranje združitev zmanjšanje zmerjanje znižanje
  zvestoba zvišanje žalitev žalovanje žeja žrtvovanje
other_nouns: človek ljudje otrok ženska moški mož žena oče mati mama sin hči brat sestra starš babica
  dedek stric teta fant dekle deklica deček gospod gospa prijatelj prijateljica sosed gost družina predsednik
  minister direktor vodja župan poslanec politik član delavec uslužbenec zdravnik bolnik učitelj učenec
  študent profesor strokovnjak znanstvenik novinar pisatelj pesnik avtor umetnik igralec igralka pevec
  režiser trener športnik tekmovalec voznik potnik policist vojak sodnik odvetnik lastnik kupec prodajalec
  uporabnik bralec gledalec obiskovalec prebivalec državljan kmet kralj bog duhovnik oseba predstavnik
  država vlada parlament ministrstvo občina stranka podjetje družba banka šola univerza fakulteta bolnišnica
  policija vojska sodišče cerkev društvo klub ekipa moštvo reprezentanca skupina organizacija zavod urad
  agencija komisija odbor svet zbor unija inštitut muzej gledališče knjižnica tovarna trgovina hotel gostilna
  restavracija mesto vas kraj dežela pokrajina območje regija ulica cesta trg most hiša stanovanje soba
  kuhinja kopalnica spalnica pisarna dvorana stavba grad vrt park gozd polje travnik gora hrib dolina
  reka jezero morje otok obala meja nebo sonce luna zvezda zemlja zrak voda ogenj kamen pesek sneg dež
  veter led les železo zlato srebro steklo papir plastika olje nafta plin bencin kruh meso mleko sir jajce
  sladkor sol moka maslo juha solata sadje zelenjava jabolko krompir vino pivo kava čaj sok hrana pijača
  zdravilo tableta drevo roža cvet list trava rastlina seme žival pes mačka konj krava ptica riba telo
  glava obraz oko uho nos usta zob jezik las vrat rama roka prst noga koleno hrbet trebuh srce koža kri
  kost miza stol postelja omara vrata okno stena streha tla stopnica luč ogledalo ključ nož žlica krožnik
  kozarec skodelica steklenica posoda lonec škatla torba vreča obleka srajca hlače krilo plašč čevelj
  klobuk avto avtomobil vozilo avtobus vlak letalo ladja čoln kolo motor stroj naprava računalnik telefon
  zaslon kamera televizija radio orodje orožje puška pištola žoga knjiga časopis revija pismo slika fotografija
  film plošča pesem roman članek stran dokument kartica denar tolar evro dolar milijon milijarda odstotek
  meter kilometer kilogram gram liter tona število številka del polovica tretjina kos konec začetek sredina
  rob vrh dno leto mesec teden dan ura minuta sekunda trenutek čas jutro večer noč popoldne stoletje desetletje
  obdobje sezona pomlad poletje jesen zima ponedeljek torek sreda četrtek petek sobota nedelja januar
  februar marec april maj junij julij avgust september oktober november december stvar predmet izdelek
  material snov barva ime prostor točka
