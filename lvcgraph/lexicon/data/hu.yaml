# Model-labelled: written from knowledge of the language, without consulting any corpus.
light_verbs: tesz hoz vesz ad végez folytat nyújt köt kerül tart gyakorol kap fordít mond benyújt elkövet szenved bír rendelkezik visel ellát kifejt él lép intéz mér vet játszik teljesít eszközöl végrehajt lefolytat megköt meghoz megtesz megad elvégez megtart előterjeszt vállal mutat tanúsít áll részesül részesít érez foganatosít elszenved fűz von
pairs:
  tesz: ajánlat javaslat nyilatkozat jognyilatkozat bejelentés feljelentés intézkedés lépés kísérlet erőfeszítés ígéret eskü fogadalom vallomás tanúvallomás jelentés észrevétel megjegyzés kijelentés megállapítás említés indítvány előterjesztés panasz kifogás ellenvetés látogatás utazás út kirándulás séta vizsga szolgálat szívesség engedmény kivétel különbség összehasonlítás felfedezés utalás célzás ajánlás felajánlás adomány kezdeményezés előkészület óvintézkedés bevallás adóbevallás közlés felhívás figyelmeztetés szemrehányás mozdulat tanúbizonyság tanúság bizonyság hitvallás végrendelet rendelkezés ellenajánlat kötelezettségvállalás befektetés kitérő körút megszorítás kikötés módosítás kiegészítés bejegyzés feljegyzés beszámoló megfigyelés jóslat fogadás bírálat ellenjavaslat ellenintézkedés előrejelzés felszólalás fenntartás gesztus helyesbítés jövendölés körséta megkülönböztetés pontosítás próba szakvizsga túra változtatás vállalás
  hoz: döntés határozat ítélet végzés intézkedés rendelet törvény szabály jogszabály áldozat rendelkezés állásfoglalás részítélet verdikt megszorítás
  vesz: rész figyelem igény tekintet számítás tudomás használat birtok nyilvántartás őrizet bérlet jegyzőkönyv vizsgálat pártfogás gondozás védelem kezelés búcsú elégtétel bosszú fürdő lélegzet lendület fordulat kezdet minta óra lecke zár zárlat lajstrom jegyzék tulajdon megfontolás ellenőrzés irányítás
  ad: válasz tájékoztatás felvilágosítás tanács utasítás parancs engedély hozzájárulás felhatalmazás meghatalmazás megbízás magyarázat indokolás jelentés nyilatkozat vélemény szakvélemény javaslat ajánlat ígéret garancia biztosíték támogatás segítség kölcsön hitel előleg kedvezmény felmentés mentesség haladék értesítés jelzés információ interjú koncert hangverseny műsor előadás fogadás leírás áttekintés elemzés értékelés becslés előrejelzés útmutatás iránymutatás eligazítás igazolás bérlet haszonbérlet használat megbízatás kifejezés csók pofon áldás beleegyezés jóváhagyás visszajelzés meghatározás minősítés összefoglalás ismertetés beszámoló tájékoztató kitanítás kártérítés kárpótlás védelem felelet rendelés megrendelés besorolás
  végez: munka tevékenység vizsgálat ellenőrzés kutatás elemzés felmérés mérés számítás kísérlet feladat szolgáltatás művelet műtét beavatkozás értékelés becslés megfigyelés adatgyűjtés adatkezelés adatfeldolgozás könyvvizsgálat átvilágítás felülvizsgálat javítás karbantartás felújítás átalakítás építés kivitelezés szerelés fejlesztés beruházás tervezés gyártás termelés szállítás fuvarozás értékesítés forgalmazás kereskedés oktatás képzés tanulmány gyakorlat mozgás ásatás feltárás fúrás teszt tesztelés szűrés nyomozás cselekmény összehasonlítás módosítás takarítás szolgálat tanácsadás közvetítés kézbesítés számlázás elszámolás minősítés hitelesítés adatrögzítés állapotfelmérés áramszolgáltatás árusítás átszámítás auditálás behajtás beszerzés bontás csomagolás edzés egyeztetés előkészítés értékbecslés felderítés feldolgozás felügyelet fertőtlenítés finanszírozás fordítás gyűjtés hatásvizsgálat irányítás kalkuláció kezelés kitermelés könyvelés közvélemény-kutatás leltározás mintavétel osztályozás piackutatás raktározás számlavezetés szervezés telepítés tisztítás ügyintézés üzemeltetés vagyonkezelés
  folytat: tevékenység tárgyalás megbeszélés egyeztetés vizsgálat nyomozás eljárás kutatás tanulmány vita beszélgetés párbeszéd konzultáció eszmecsere levelezés kereskedelem kereskedés gazdálkodás termelés politika gyakorlat kampány harc küzdelem háború verseny életmód munka vállalkozás ellenőrzés per együttműködés viszony propaganda tanácskozás üzletpolitika hadjárat adatgyűjtés bizonyítás kísérlet adatkezelés alkudozás értékesítés fejlesztés forgalmazás gyártás hitelezés képzés megfigyelés oktatás spekuláció üzletelés üzlet
  nyújt: segítség támogatás szolgáltatás tájékoztatás hitel kölcsön védelem biztosíték garancia fedezet kedvezmény segély ellátás teljesítmény információ felvilágosítás tanács tanácsadás áttekintés elsősegély jogsegély kártérítés kártalanítás juttatás hozzájárulás finanszírozás képzés oktatás gondozás alakítás vigasz útmutatás engedmény előleg
  köt: szerződés megállapodás egyezség egyezmény üzlet ügylet házasság szövetség béke kompromisszum alku biztosítás barátság ismeretség fogadás paktum előszerződés munkaszerződés keretszerződés keretmegállapodás jogügylet fegyverszünet tűzszünet életbiztosítás adásvétel hitelszerződés kölcsönszerződés
  kerül: említés bevezetés alkalmazás elfogadás megállapítás meghatározás kifizetés átadás értékesítés eladás felhasználás bejegyzés törlés benyújtás megrendezés bemutatás kiadás kibocsátás aláírás jóváhagyás módosítás kialakítás megvalósítás végrehajtás elszámolás levonás felosztás kiosztás átutalás befizetés visszafizetés megfizetés kézbesítés közzététel kihirdetés megtárgyalás megvitatás elbírálás elutasítás felszámolás megszüntetés lezárás kijelölés kinevezés megválasztás kiválasztás rögzítés feltüntetés ismertetés szabályozás megfogalmazás kidolgozás beépítés átalakítás felújítás lebontás beszerzés megkötés átvétel elhelyezés bevonás visszavonás kiírás meghirdetés árverés ellenőrzés felülvizsgálat megosztás továbbítás átruházás feldolgozás kiállítás besorolás átdolgozás áthelyezés átszervezés átvezetés beállítás befejezés behajtás bejelentés beszámítás betervezés bővítés csökkentés elbocsátás elkészítés elkülönítés előírás előterjesztés elosztás elrendelés elszállítás eltávolítás elvégzés emelés engedélyezés értékelés felállítás felfüggesztés felmérés feltárás felvétel folyósítás forgalmazás hasznosítás jóváírás kiegészítés kifejtés kimutatás kiszabás kiszámítás kivizsgálás kizárás közlés lebonyolítás lefoglalás leírás létrehozás megadás megállapodás megemelés megépítés megjelölés megnyitás megsemmisítés megtartás megtérítés megvásárlás minősítés pótlás privatizálás rendezés telepítés teljesítés tisztázás visszaadás visszatérítés
  tart: ülés közgyűlés taggyűlés gyűlés értekezlet tárgyalás megbeszélés tanácskozás egyeztetés előadás beszéd sajtótájékoztató tájékoztató tájékoztatás beszámoló konferencia szavazás választás népszavazás vizsgálat ellenőrzés szemle házkutatás meghallgatás árverés bemutató próba gyakorlat edzés óra tanfolyam szünet pihenő ünnepség megemlékezés esküvő tüntetés demonstráció sztrájk felvonulás kapcsolat igény nyilvántartás felügyelet őrizet tisztelet razzia fogadás vita konzultáció találkozó mise istentisztelet böjt diéta ügyelet leltár eligazítás bejárás felolvasás fogadóóra kiképzés oktatás prezentáció próbavásárlás sajtóértekezlet szeminárium továbbképzés
  gyakorol: hatás befolyás nyomás jog felügyelet ellenőrzés irányítás hatalom hatáskör jogkör jogosítvány kritika bírálat önkritika kegyelem tevékenység választójog vétójog uralom kontroll méltányosság vonzerő benyomás
  kap: engedély támogatás segítség tájékoztatás válasz értesítés felhatalmazás megbízás meghatalmazás utasítás parancs ajánlat ígéret hitel kölcsön kedvezmény felmentés haladék kártérítés büntetés bírság figyelmeztetés meghívás felkérés megrendelés kezelés ellátás képzés tanács elismerés dicséret kritika ütés pofon infarktus szívroham agyvérzés védelem garancia kinevezés idézés felszólítás bírálat biztatás díjazás eligazítás felvilágosítás információ jóváhagyás juttatás kárpótlás magyarázat megrovás mentesség minősítés oktatás segély visszajelzés
  fordít: figyelem gond
  mond: beszéd köszönet vélemény ítélet ima köszöntő bírálat kritika búcsú példa dicséret hála pohárköszöntő
  benyújt: kérelem kereset fellebbezés panasz javaslat indítvány ajánlat pályázat igény kifogás jelentés bevallás lemondás törvényjavaslat beadvány felszólalás ellenkérelem viszontkereset bejelentés
  elkövet: bűncselekmény cselekmény hiba bűn bűntett vétség szabálysértés jogsértés szerződésszegés mulasztás csalás lopás rablás gyilkosság emberölés merénylet öngyilkosság sikkasztás visszaélés szabálytalanság törvénysértés kötelezettségszegés erőszak támadás tévedés árulás hamisítás
  szenved: kár sérelem sérülés veszteség vereség baleset hátrány hiány késedelem csorba betegség törés hajótörés kudarc jogsérelem halasztás károsodás
  bír: jelentőség hatás befolyás érték erő hatály fontosság tudomás képesség jog tapasztalat érvény jelentés
  rendelkezik: jog jogosultság engedély hatáskör képesség jogképesség cselekvőképesség tapasztalat gyakorlat ismeret tudás végzettség képesítés befolyás felhatalmazás meghatalmazás illetékesség szakértelem részesedés információ jogkör
  visel: felelősség kockázat gond költség teher tisztség háború veszély
  ellát: feladat tevékenység képviselet felügyelet teendő szolgálat védelem irányítás ellenőrzés ügyvezetés vezetés munka tisztség funkció kezelés
  kifejt: tevékenység hatás erőfeszítés ellenállás munka nyomás aktivitás
  él: jog lehetőség panasz fellebbezés jogorvoslat kifogás gyanú feltételezés javaslat kérés élet óvás vétó észrevétel ellenvetés
  lép: kapcsolat érintkezés szövetség házasság sztrájk egyezség akció együttműködés
  intéz: kérdés támadás felhívás kérés beszéd felszólítás kihívás kérelem roham
  mér: csapás ütés büntetés vereség
  vet: pillantás tekintet számvetés
  játszik: szerep mérkőzés meccs játszma
  teljesít: szolgálat fizetés kifizetés befizetés szolgáltatás átutalás adatszolgáltatás szállítás munka hozzájárulás
  eszközöl: befektetés beruházás módosítás változtatás kifizetés javítás vásárlás befizetés
  végrehajt: beruházás fejlesztés tőkeemelés tőkeleszállítás átalakítás átszervezés módosítás változtatás reform támadás művelet akció tranzakció leépítés létszámleépítés áremelés kamatcsökkentés kamatemelés felvásárlás befektetés intézkedés műtét privatizáció korszerűsítés átcsoportosítás átutalás beavatkozás bővítés csere ellenőrzés felújítás fúzió karcsúsítás korrekció leértékelés manőver rekonstrukció részvénykibocsátás
  lefolytat: eljárás vizsgálat bizonyítás tárgyalás ellenőrzés egyeztetés nyomozás vita per árverés
  megköt: szerződés megállapodás egyezség ügylet üzlet házasság egyezmény alku biztosítás
  meghoz: döntés határozat ítélet intézkedés végzés áldozat
  megtesz: intézkedés lépés nyilatkozat jognyilatkozat bejelentés feljelentés ajánlat javaslat előkészület észrevétel út
  megad: engedély hozzájárulás tájékoztatás válasz felvilágosítás felhatalmazás támogatás segítség jóváhagyás felmentés felmentvény
  elvégez: munka feladat vizsgálat ellenőrzés számítás elemzés mérés javítás művelet cselekmény értékelés módosítás felmérés műtét
  megtart: ülés közgyűlés taggyűlés tárgyalás előadás beszéd választás szavazás esküvő árverés szemle
  előterjeszt: kérelem javaslat indítvány kereset kifogás fellebbezés panasz igény viszontkereset ellenkérelem
  vállal: kötelezettség felelősség kezesség garancia jótállás szavatosság kockázat szerep munka áldozat
  mutat: érdeklődés növekedés csökkenés emelkedés javulás visszaesés fejlődés hajlandóság eltérés hasonlóság változás bővülés megértés
  tanúsít: magatartás érdeklődés ellenállás gondosság megértés türelem önmérséklet megbánás együttműködés
  áll: kapcsolat összefüggés viszony jogviszony munkaviszony ellentét összhang vita per tárgyalás alkalmazás felügyelet ellenőrzés irányítás védelem befolyás bosszú gondnokság gyámság felszámolás kezelés
  részesül: támogatás ellátás kedvezmény juttatás díjazás elismerés védelem kezelés képzés elbánás bánásmód jutalom segély oktatás
  részesít: előny támogatás védelem kedvezmény figyelmeztetés megrovás ellátás elismerés elbánás jutalom
  érez: fájdalom félelem vágy öröm felelősség szükség késztetés hála bűntudat sajnálat szeretet harag csalódás
  foganatosít: intézkedés végrehajtás foglalás kihallgatás házkutatás meghallgatás bizonyítás
  elszenved: kár veszteség vereség sérülés sérelem hátrány kudarc
  fűz: megjegyzés remény magyarázat kommentár észrevétel
  von: következtetés felelősség ellenőrzés vizsgálat párhuzam
  levon: következtetés tanulság
  emel: vád kifogás panasz óvás
  lead: szavazat voks rendelés megrendelés lövés
  letesz: eskü vizsga fogadalom szakvizsga
  feltesz: kérdés
  bead: kérelem kereset pályázat fellebbezés lemondás panasz
  kiad: utasítás parancs engedély nyilatkozat közlemény figyelmeztetés állásfoglalás
  kiszab: büntetés bírság pénzbírság pénzbüntetés
  betölt: szerep funkció tisztség
  arat: siker győzelem diadal
  vív: harc csata küzdelem háború párbaj
  vall: kudarc
  élvez: védelem előny elsőbbség bizalom támogatás mentesség kedvezmény
  tartozik: felelősség kártérítés elszámolás
  esik: késedelem elbírálás korlátozás tilalom
  jut: megállapodás döntés következtetés egyezség elhatározás megegyezés
  készít: felmérés elemzés jelentés interjú becslés felvétel kimutatás értékelés feljegyzés
  vezet: nyilvántartás jegyzőkönyv
  lebonyolít: ügylet tranzakció forgalom választás vásárlás árverés
  alkalmaz: kényszer erőszak szankció intézkedés
  táplál: remény gyűlölet harag érzelem
  helyez: hangsúly letét
  foglal: állás
idioms:
  tesz: pont lakat tönk kedv asztal jég
  vesz: kéz szív száj nyak kalap szemügy erő semmi alap
  ad: hang hely otthon fej kéz hír kosár szó szám élet
  hoz: nyilvánosság szó lét tető fény szégyen konyha felszín fej
  kerül: sor kéz szó pénz napvilág terítő szem padló lapát előtér háttér utca víz
  tart: szem szám kéz lépés száj sakk tűz szó ész frász hát marok
  áll: rendelkezés sarok út láb szó hely kötél érdek mód fal hát
  jön: lét szó kép ész divat
  jut: ész szó kifejezés tudomás dűlő zsákutca érvény
  lép: hatály élet érvény erő nyom hely szín fék
  vet: vég szem papír gát szám horgony
  kap: láb szárny vérszem kosár erő
  fog: gyanú kéz pénz talaj padló fül
  esik: szó áldozat teher kétség csapda tető
  üt: nyél fej szög orr
  húz: ujj haszon idő határ
  veszít: fej szem talaj
  hagy: figyelem nyom kétség fog
  mond: csőd
  megy: csőd tönk veszendő férj fej
  fordít: hát köpönyeg
  von: kétség váll
  szúr: szem
  huny: szem
  hajt: fej térd
  tör: fej borsó pálca
  ér: vég cél föld
  lát: napvilág vendég
  helyez: kilátás hatály
  bocsát: rendelkezés áru
  követ: nyom figyelem
  kísér: figyelem
causatives:
  okoz: kár sérülés veszteség gond probléma hátrány sérelem fájdalom öröm meglepetés csalódás baleset halál zavar nehézség késedelem betegség növekedés csökkenés változás feszültség
  kelt: érdeklődés feltűnés benyomás félelem gyanú remény bizalom aggodalom látszat pánik
  ad: lehetőség jog ok alkalom mód esély erő remény lendület
  biztosít: lehetőség jog védelem hozzáférés előny részvétel
  hoz: változás eredmény siker haszon nyereség veszteség javulás fordulat mozgás forgalom helyzet
  indít: eljárás per vizsgálat nyomozás támadás kampány kereset
  megindít: eljárás per nyomozás végrehajtás
  kezd: tárgyalás munka tevékenység vizsgálat építkezés
  megkezd: tevékenység működés munka tárgyalás termelés
  befejez: munka tevékenység vizsgálat tárgyalás
  megszüntet: eljárás tevékenység per jogviszony
  szerez: jog tudomás befolyás tapasztalat öröm jogosultság engedély
  elveszít: jog bizalom remény befolyás
  kivált: hatás vita reakció tiltakozás ellenállás
  eredményez: növekedés változás csökkenés megtakarítás
  előidéz: kár változás veszély válság
  teremt: lehetőség kapcsolat béke rend
  helyez: üzem forgalom működés
  ró: kötelezettség teher feladat
  ébreszt: gyanú kétely remény
event_nouns: adakozás adás adományozás adózás aggódás ajándékozás akadályozás akarat alakulás alapítás alkotás állítás állapot álom alvás apportálás aratás árcsökkenés árcsökkentés áremelkedés átadás-átvétel átalakulás átállás átengedés átképzés átköltözés átlépés átminősítés átszállítás átütemezés átváltás átvállalás azonosítás bánat bántalmazás bátorság beadás becsapás becsület bedolgozás befagyasztás befogadás befolyásolás begyűjtés behozatal beiktatás beilleszkedés beismerés bejelentkezés bekapcsolás bekebelezés beköltözés belátás belépés beleszólás bemutatkozás beolvadás beolvasztás beosztás bérbeadás béremelés bérlés berendezkedés beszállítás beszedés betartás betekintés betiltás betörés bevásárlás bevetés bevitel bezárás birtoklás bizonytalanság biztonság boldogság bombázás boncolás bosszúság botrány bukás búcsúzás büszkeség cáfolat cukorbetegség csatlakozás cselekvés csempészés csoda csodálat csoportosítás csődeljárás depresszió dicsekvés dolgozás drágulás düh edzettség egészség egyesítés egyesülés egyetértés egyenlőség egyszerűsítés együttélés éhség elállás elárverezés elégedetlenség elégedettség elengedés elérés elévülés elfogás elfogultság elhalasztás elhanyagolás elhárítás elidegenítés elítélés eljegyzés elképzelés elkerülés elkobzás elkövetés ellenjegyzés ellenszenv ellentmondás ellenzés elmaradás elmarasztalás elmélkedés elmozdítás elmulasztás elnyomás előállítás előfizetés előléptetés előrelépés előzés elsajátítás eltiltás eltűnés elutazás elvárás elvonás emlékezés engedményezés építkezés érdekeltség érkezés erősítés erősödés értékcsökkenés értékvesztés értelmezés érvelés érvényesítés érvényesség érvénytelenség érzés esés étkezés export fáradtság fegyelem fejtegetés feladás felbomlás felbontás felélénkülés felépítés felépülés felértékelés felfogás felháborodás felhalmozás felismerés felkészítés felkészülés felkelés fellendülés fellépés felmondás feloldás feloszlatás felsorolás felszabadítás feltöltés felújulás felvetés felzárkózás fenyegetés fertőzés figyelés fizetésképtelenség fizetőképesség fogadtatás foglalkozás foglalkoztatás fogyasztás fogyás fokozás forgatás forradalom földrengés függés függetlenség függőség fűtés futás gazdagodás gondatlanság gondolat gondolkodás gondoskodás gúny gyanúsítás gyász gyengeség gyengülés gyógyítás gyógyulás gyorsítás gyorsulás haladás hallgatás hanyatlás használhatóság hatékonyság hazugság helyettesítés helyreállítás helytállás hiányosság hirdetés hit hivatkozás hódítás hosszabbítás hűség igazgatás igénylés igyekezet ijedtség import indítás indoklás indulás infláció influenza ingadozás integráció intézés írás irigység ismétlés ítélkezés izgalom járvány játék javadalmazás jegyzés jelenlét jelentkezés jellemzés jelölés jogutódlás jóhiszeműség jóvátétel kamatozás károkozás kedvtelés kegyetlenség kényszerítés keresés kereslet késés készenlét készítés készség kételkedés kézfogás kiadatás kibővítés kiegyenlítés kiegyezés kielégítés kiesés kifejlesztés kihasználás kiigazítás kijavítás kiküldetés kilépés kimentés kínálat kínzás kipróbálás kisajátítás kiszállítás kiszolgálás kitartás kiterjesztés kitöltés kitüntetés kiutasítás kiürítés kiválás kívánság kivitel kivonulás koncentráció konfliktus konszolidáció koordináció korrupció könyvvezetés könnyítés költekezés költözés kölcsönzés köhögés kötelesség követelés követés közeledés közlekedés közreműködés küldés küldetés lassulás látás lázadás láz leállás leállítás legyőzés lehallgatás lehívás lejárat lekötés lelkesedés lemaradás leszállás leszállítás letartóztatás letelepedés létesítés letiltás leváltás liberalizáció licitálás magány marasztalás megakadályozás megalakulás megalapítás megbecsülés megbetegedés megbízhatóság megelőzés megerősítés megfelelés meggyőzés meggyőződés meghatározottság meghibásodás meghosszabbítás megismerés megítélés megjelenés megkeresés megkezdés megközelítés megnevezés megoldás megőrzés megrázkódtatás megrongálás megsértés megszakítás megszállás megszegés megszerzés megszűnés megtagadás megtámadás megtekintés megtérülés megtévesztés megtorlás megújítás megváltás megvesztegetés megvonás mellőzés menekülés mentés mentesítés mérlegelés mérséklés mérséklődés modernizáció mosás mosoly mozgósítás munkanélküliség munkavégzés művelés nevelés nevetés nézeteltérés növelés nyaralás nyitás nyugalom nyugtalanság okozás olvasás oltás orvoslás óvatosság öntözés öröklés őrzés összeesküvés összefogás összefonódás összegzés összehangolás összehívás összeférhetetlenség összeolvadás összeomlás összetűzés összevonás ösztönzés pályáztatás panaszkodás pazarlás pereskedés pihenés próbálkozás pusztítás rágalmazás ráfordítás recesszió reklamáció rendeződés reorganizáció repülés részvétel robbanás robbantás romlás rongálás rosszhiszeműség rosszullét sértés sikertelenség sírás sorsolás stabilizáció stagnálás sugárzás sürgetés szabadság szakítás szaporodás számonkérés szanálás szándék szégyen szembesítés szennyezés szenvedés szenvedély szerelem szerzés szétválás szétválasztás szigorítás szomorúság szorongás szökés szponzorálás szülés születés szüneteltetés tagadás tagság tájékozódás takarékosság találkozás találgatás tánc tanítás tanulás tanúsítás taps tárolás tartás tartózkodás tartozás távollét távozás temetés terhelés terhesség terjedés terjeszkedés terjesztés térítés terv tiltás titoktartás toborzás törekvés törlesztés törődés tudósítás túllépés túlóra tulajdonlás tüdőgyulladás ugrás újítás újjáépítés úszás utalványozás üdvözlés üldözés ünneplés ütközés üzemelés üzenet vadászat vádemelés vágás válás vallatás válogatás váltás várakozás védekezés végelszámolás vélelem vélekedés verekedés verés versengés veszekedés veszélyeztetés vétel vetélkedés vétkesség viselkedés visszafoglalás visszahívás visszaigazolás visszalépés visszatartás visszatérés visszautasítás visszavásárlás visszavonulás vitatkozás vonzalom zaklatás zárás zuhanás zsarolás adatvédelem adócsalás adóelkerülés adóemelés adócsökkentés adófizetés aggály alátámasztás alkalmazkodás államosítás álmatlanság áramlás árképzés áthaladás átkelés átrendeződés átszállás áttérés áttörés becsületsértés beépülés bekövetkezés belenyugvás bérfizetés beszüntetés betakarítás bevándorlás birtokháborítás bizakodás bosszankodás cégalapítás cégbejegyzés csábítás csődbejelentés dicsőítés díjfizetés egységesítés éhezés elégetés elfoglalás elhelyezkedés elhízás elhúzódás elismertség eljárásindítás elkeseredés elköteleződés ellehetetlenülés ellentételezés előmenetel elszegényedés elterjedés elutasítottság engedetlenség erőlködés érdeksérelem felbujtás feldarabolás felemelés felmelegedés felszállás felvirágzás fogvatartás forgalombahozatal gyarapodás gyűlölködés hálálkodás hazatérés hitelfelvétel hitelesség iratbetekintés jogalkotás jogalkalmazás jogérvényesítés jogvita kamatfizetés kapkodás kiáltás kibékülés kiéleződés kihágás kimerültség kirekesztés kivándorlás kivégzés lakásépítés lázongás leépülés letagadás megaláztatás megbocsátás megdöbbenés meggazdagodás meghiúsulás megrendülés megtorpanás osztalékfizetés pénzmosás rettegés tőkebevonás tőkekivonás tolmácsolás túlfizetés ügyvitel vagyonfelosztás vagyonvesztés aggályoskodás alázat ámulat áhítat bizalmatlanság borzalom bűnösség együttérzés elszántság eltökéltség féltékenység gyanakvás hanyagság harciasság honvágy idegesség jóindulat kétségbeesés kíváncsiság közöny megvetés rajongás rémület szomjúság tétovázás türelmetlenség undor
other_nouns: ember személy férfi nő gyermek gyerek fiú lány apa anya szülő testvér feleség férj házastárs élettárs rokon hozzátartozó unoka nagyszülő család barát szomszéd lakos lakosság polgár állampolgár nép elnök alelnök miniszter miniszterelnök államtitkár polgármester képviselő politikus király vezető igazgató vezérigazgató ügyvezető tisztségviselő titkár szóvivő tag tulajdonos részvényes befektető vállalkozó munkáltató munkavállaló dolgozó alkalmazott munkás munkatárs ügyfél fogyasztó vásárló vevő eladó szállító gyártó termelő kereskedő forgalmazó szolgáltató partner versenytárs hitelező adós kezes jogosult kötelezett bérlő bérbeadó megbízó megbízott megrendelő örökös örökhagyó alapító felszámoló végelszámoló könyvvizsgáló könyvelő bíró ügyész ügyvéd közjegyző jegyző végrehajtó felperes alperes fél tanú szakértő vádlott sértett kérelmező tolmács gondnok gyám rendőr katona orvos beteg tanár diák hallgató kutató mérnök elemző bróker újságíró író költő művész színész játékos edző utas vendég turista gazda nyugdíjas állam kormány parlament országgyűlés minisztérium önkormányzat hatóság hivatal bíróság cégbíróság ügyészség rendőrség hadsereg bizottság testület igazgatóság elnökség kamara párt szakszervezet szervezet szerv intézmény intézet egyesület alapítvány szövetkezet társaság részvénytársaság cég vállalat leányvállalat anyavállalat konszern konzorcium holding csoport bank jegybank hitelintézet pénzintézet biztosító pénztár tőzsde ügynökség iroda fiók osztály részleg csapat klub iskola egyetem főiskola óvoda kórház templom egyház múzeum könyvtár színház mozi szálloda étterem bolt üzletház áruház piac gyár üzem erőmű bánya raktár műhely telephely székhely lakóhely ház lakás épület ingatlan telek szoba helyiség terem konyha ajtó ablak fal tető padló emelet lépcső kert udvar park tér utca autópálya híd vasút állomás repülőtér kikötő város főváros falu község település kerület megye régió térség ország terület övezet vidék hely helyszín határ világ föld termőföld ég nap hold csillag tenger folyó tó sziget part hegy domb völgy erdő mező észak dél kelet nyugat központ oldal sarok víz levegő tűz fény kő homok jég hó arany ezüst vas acél réz alumínium fém fa műanyag üveg papír olaj kőolaj gáz földgáz szén benzin gázolaj üzemanyag áram energia anyag alapanyag nyersanyag só cukor liszt kenyér tej sajt tojás hús hal búza kukorica gabona gyümölcs alma szőlő zöldség burgonya kávé tea bor sör ital étel élelmiszer gyógyszer dohány cigaretta állat kutya macska ló sertés marha baromfi madár növény virág levél test fej arc szem orr száj fül fog haj nyak váll kar kéz ujj hát láb bőr csont vér szív agy autó gépkocsi jármű gépjármű személygépkocsi teherautó busz vonat repülőgép hajó kerékpár motor kerék gép berendezés készülék eszköz számítógép telefon mobiltelefon képernyő televízió rádió kamera kábel vezeték hálózat szoftver internet honlap fegyver kés asztal szék ágy szekrény bútor doboz táska csomag palack pohár kulcs ruha cipő kabát labda könyv lap újság napilap folyóirat közlöny regény vers szöveg irat okirat dokumentum másolat példány melléklet nyomtatvány boríték térkép kép film lemez dal betű szó mondat név cégnév cím szám adat lista táblázat fejezet bekezdés pont cikk paragrafus pénz készpénz forint euró dollár márka jen font valuta deviza bankjegy részvény kötvény értékpapír üzletrész csekk számla bankszámla kártya tőke alaptőke törzstőke vagyon vagyontárgy összeg ár árfolyam index árbevétel millió milliárd ezer százalék százalékpont arány hányad harmad negyed rész darab mennyiség méter kilométer négyzetméter hektár kilogramm tonna liter hordó fok idő év hónap hét perc másodperc évtized évszázad század negyedév félév időszak időpont időtartam határidő határnap munkanap dátum pillanat reggel délelőtt délután este éjszaka hétvége tavasz nyár ősz tél hétfő kedd szerda csütörtök péntek szombat vasárnap január február március április május június július augusztus szeptember október november december dolog tárgy termék áru elem alkatrész típus fajta modell forma vonal kör szín méret szint ágazat szektor iparág ipar rendszer sorozat kategória nyelv asztalos szakács pincér sofőr pilóta pap festő zenész énekes rendező építész tűzoltó nagykövet főnök helyettes küldött tanuló lakó szomszédság garázs pince padlás folyosó kerítés torony vár kastély stadion uszoda patak mocsár barlang rét legelő szántó tégla cement beton gumi textil paprika paradicsom rizs vaj méz toll füzet lámpa tükör szőnyeg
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
one_word: döntéshozatal döntéshozó határozathozatal ítélethozatal törvényhozás törvényhozó áldozathozatal figyelembevétel igénybevétel igénybevevő részvétel résztvevő tudomásulvétel használatbavétel birtokbavétel nyilvántartásbavétel őrizetbevétel bérbevétel bérbevevő számításbavétel búcsúvétel mintavétel ajánlattétel ajánlattevő javaslattétel javaslattevő nyilatkozattétel nyilatkozattevő jelentéstétel vallomástétel eskütétel panasztétel panasztevő feljelentéstétel ígérettétel fogadalomtétel különbségtétel tanúságtétel indítványtétel bérbeadás bérbeadó haszonbérbeadás haszonbérbeadó használatbaadás kölcsönadás kölcsönadó tanácsadás tanácsadó válaszadás válaszadó utasításadás tájékoztatásadás véleményadás megbízásadás parancsadás ajánlatadás garanciaadás jelzésadás munkavégzés munkavégző feladatvégzés tevékenységvégzés segítségnyújtás segítségnyújtó szolgáltatásnyújtás szolgáltatásnyújtó hitelnyújtás hitelnyújtó kölcsönnyújtás kölcsönnyújtó támogatásnyújtás segélynyújtás elsősegélynyújtás biztosítéknyújtás információnyújtás szerződéskötés szerződéskötő üzletkötés üzletkötő ügyletkötés házasságkötés békekötés egyezségkötés szövetségkötés biztosításkötés kapcsolattartás kapcsolattartó üléstartás joggyakorlás joggyakorló nyomásgyakorlás hatalomgyakorlás befolyásgyakorlás kötelezettségvállalás kötelezettségvállaló felelősségvállalás kezességvállalás garanciavállalás kockázatvállalás kockázatvállaló szerepvállalás munkavállalás áldozatvállalás kockázatviselés költségviselés teherviselés gondviselés hadviselés feladatellátás szolgálatteljesítés vádemelés kifogásemelés állásfoglalás kérdésfeltevés büntetéskiszabás bírságkiszabás bűnelkövetés bűnelkövető köszönetmondás véleménynyilvánítás bosszúállás felelősségrevonás jegyzőkönyvvezetés nyilvántartásvezetés szerepjátszás
# Light verbs are so frequent here that only the nearest nouns are worth trying.
reach: 2
