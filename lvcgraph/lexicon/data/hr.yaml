# Model-labelled: written from knowledge of the language and lists of frequent lemmas, without consulting any annotation.
# docs/lexicon.md explains each key.
light_verbs: imati dati davati donijeti donositi provesti provoditi voditi održati održavati izvršiti
  vršiti obaviti obavljati napraviti učiniti činiti počiniti pružiti pružati poduzeti poduzimati podnijeti
  podnositi igrati odigrati izvesti izvoditi dobiti dobivati doživjeti pretrpjeti ostvariti postići uputiti
  postaviti raditi uložiti snositi uživati izreći iznijeti sklopiti primiti biti sklapati iznositi upućivati
  postavljati ostvarivati doživljavati zabilježiti bilježiti praviti obnašati osjećati odraditi trpjeti
usually:
  imati: ambicija bol cilj dogovor dojam dužnost dvojba efekt funkcija glavobolja govor gubitak hrabrost
    ideja interes iskustvo izlaganje kontakt kontrola korist mišljenje mogućnost moć nada nadzor namjera
    napadaj nastup navika nesreća obaveza obveza odgovornost odnos operacija osjećaj ovlast očekivanje
    plan podrška posljedica poteškoća potpora potreba povjerenje poštovanje pravo predavanje prednost
    prigovor primjedba pristup problem rasprava razgovor razumijevanje sastanak saznanje seks sklonost
    sposobnost stav strah strpljenje sukob sumnja suradnja tendencija teškoća trema trening ugled uloga
    uspjeh utjecaj uvid učinak zadatak zadaća značenje želja
  dati/davati: blagoslov doprinos dopuštenje dozvola garancija intervju iskaz izjava jamstvo komentar
    mišljenje nalog naputak naredba obećanje objašnjenje obrazloženje ocjena odgovor odobrenje opis ostavka
    osvrt očitovanje podrška pojašnjenje poljubac pomoć ponuda poticaj potpora preporuka prijedlog primjedba
    prisega pristanak privola procjena prognoza savjet sugestija suglasnost tumačenje upozorenje uputa
    zakletva zapovijed
  donijeti/donositi: mjera ocjena odluka pravorijek presuda procjena rješenje sud zaključak
  provesti/provoditi: akcija aktivnost analiza anketa edukacija eksperiment evaluacija inspekcija ispitivanje
    istraga istraživanje kampanja kontrola konzultacija mjera mjerenje nadzor obuka operacija očevid pokus
    postupak pregled pretraga privatizacija procjena provjera racija rasprava referendum reforma restrukturiranje
    revizija sanacija studija test testiranje vještačenje
  sprovesti/sprovoditi: akcija analiza anketa istraga istraživanje kontrola reforma
  voditi: bitka borba briga debata dijalog diskusija evidencija istraga kampanja parnica polemika politika
    postupak pregovor pregovori rasprava rat razgovor spor život
  održati/održavati: govor izbori izlaganje koncert konferencija konzultacija predavanje pregovor prezentacija
    propovijed prosvjed radionica rasprava razgovor referendum ročište sastanak seminar sjednica skup
    susret trening vježba zasjedanje
  izvršiti/vršiti: agresija analiza atentat genocid invazija ispitivanje isplata isporuka istraživanje
    izmjena kontrola korekcija kupnja mjerenje nadzor napad naplata nasilje obdukcija odabir očevid plaćanje
    pljačka podjela popravak povrat pregled pretraga pretres prijenos primopredaja priprema pritisak procjena
    prodaja promjena provjera revizija samoubojstvo testiranje ubojstvo udar uhićenje uplata utjecaj uvid
    zamjena zločin
  obaviti/obavljati: aktivnost analiza djelatnost dužnost funkcija inspekcija intervju ispitivanje istraživanje
    kontrola konzultacija kupnja kupovina mjerenje nadzor obdukcija obilazak operacija očevid plaćanje
    posao posjet pregled pretraga prijevoz priprema procjena provjera rad razgovor revizija testiranje
    transakcija vještačenje zadatak zadaća zahvat
  napraviti: analiza eksperiment greška grijeh intervju iskorak istraživanje izbor izmjena iznimka kompromis
    korak korekcija napor napredak pauza plan pogreška pokret pomak potez pregled prekršaj preokret procjena
    promjena propust provjera revizija skok stanka test usluga usporedba ustupak vježba zaokret zločin
    šetnja
  učiniti/činiti: greška grijeh iskorak izmjena iznimka kompromis korak napor napredak pogreška pokret
    pomak potez prekršaj promjena propust usluga ustupak zaokret zločin
  raditi: analiza eksperiment greška intervju istraživanje iznimka kompromis pauza pogreška pregled procjena
    provjera test usporedba vježba
  praviti: greška iznimka kompromis pogreška
  počiniti: atentat djelo genocid greška grijeh izdaja krađa masakr napad nasilje nedjelo pljačka pogreška
    pokolj povreda prekršaj preljub prevara prijestup prijevara propust provala razbojništvo samoubojstvo
    silovanje ubojstvo zlodjelo zločin
  pružiti/pružati: njega otpor podrška pomoć potpora savjet skrb usluga utjeha zaštita
  poduzeti/poduzimati: akcija aktivnost korak mjera napad napor potez putovanje radnja
  podnijeti/podnositi: izvješće molba ostavka prigovor prijava prijedlog pritužba tužba zahtjev žalba
  igrati/odigrati: meč uloga utakmica
  izvesti/izvoditi: akcija atentat eksperiment manevar napad operacija pokus rad radovi skok udar udarac
    vježba zahvat
  dobiti/dobivati: dojam dopuštenje odobrenje podrška pomoć potpora suglasnost
  doživjeti/doživljavati: debakl fijasko krah nesreća neuspjeh pad poraz preobrazba procvat promjena razočaranje
    slom udar uspjeh šok
  pretrpjeti/trpjeti: bol gubitak ozljeda oštećenje poraz promjena udarac šteta
  zadobiti: ozljeda povreda prijelom
  ostvariti/ostvarivati: dobit napredak pobjeda porast rast suradnja uspjeh
  postići/postizati: dogovor kompromis napredak sporazum uspjeh
  uputiti/upućivati: apel isprika kritika molba pitanje pohvala pozdrav poziv prigovor prijetnja upozorenje
    zahtjev zahvala čestitka
  postaviti/postavljati: dijagnoza pitanje upit zahtjev
  uložiti/ulagati: napor prigovor trud veto žalba
  snositi: krivica krivnja odgovornost posljedica
  uživati: podrška popularnost potpora povjerenje ugled
  izreći/izricati: kazna kritika opomena presuda
  iznijeti/iznositi: kritika optužba prijedlog primjedba tvrdnja
  sklopiti/sklapati: brak dogovor nagodba sporazum ugovor
  gajiti: nada simpatija sumnja
  posvetiti/posvećivati/obratiti/obraćati: pažnja pozornost
  odati/odavati: počast priznanje
  zadati: udarac
  položiti/polagati: prisega zakletva
  izdati/izdavati: nalog naredba upozorenje zapovijed
  povući/povlačiti: potez
  obnašati: dužnost funkcija
  držati: govor predavanje propovijed
  odraditi: posao trening
  odnijeti/izvojevati: pobjeda
  baciti: pogled
pairs:
  imati: afera afinitet akcija aktivnost alergija angažman apetit argument asistencija aspiracija astma
    audicija autonomija autoritet avantura averzija beneficija bitka blagoslov bojazan bolest boravak
    borba brak briga dar debata debi deficit depresija dežurstvo dijabetes dijagnoza dijalog dilema disciplina
    diskusija djelatnost djelovanje dobit dodir domet dominacija doprinos dopuštenje doručak doseg dostojanstvo
    doticaj dozvola doživljaj drskost druženje dug dugovanje dvoboj edukacija emocija empatija epilepsija
    epilog erekcija fantazija fobija frustracija garancija gledanost gledište gostovanje greška gripa
    grižnja groznica grč gušt halucinacija hegemonija hendikep iluzija imidž implikacija imunitet incident
    infarkt infekcija ingerencija inicijativa inspiracija instinkt integritet interakcija intervencija
    intervju intuicija invaliditet investicija ishod ispit istraživanje istup izdatak izdržljivost izgovor
    izjava izlet izložba izvedba izvjesnost izvoz jamstvo jurisdikcija kampanja karakter karakteristika
    karcinom karijera karizma kazna kašalj kašnjenje kiks komentar kompetencija kompleks komplikacija
    komunikacija koncentracija koncept koncert kondicija konferencija konflikt konotacija konzultacija
    kredibilitet kritika kriza krvarenje kvalifikacija kvar legitimitet let leukemija ljubav mana mandat
    manjak maštarija menstruacija meč migrena milost misao misija mjesečnica molba monopol motiv motivacija
    muka mučnina nadahnuće nadležnost nadmoć nagon najava nakana naklonost nalog namjena naobrazba napad
    napredak naredba nastava nastavak natjecanje naum naznaka nedostatak nedoumica neovisnost neprilika
    nesanica nesigurnost nesporazum nesuglasica neugodnost neuspjeh nevolja nezgoda nuspojava obećanje
    obilježje običaj objašnjenje obrana obraćanje obračun obrok obuka obzir odaziv odbojnost odgovor odjek
    odlika odlučnost odmor odobrenje ograničenje okršaj olakšica opasnost oporavak opravdanje opredjeljenje
    opsesija opterećenje orgazam orijentacija osip osjet osjetljivost osobina otpor otpornost ovisnost
    ovlaštenje ovulacija ozljeda oštećenje pad pamćenje partnerstvo pauza pažnja peh percepcija perspektiva
    pobačaj pobjeda podrijetlo pogled pogodak pogodnost pogreška pokroviteljstvo pokušaj politika pomisao
    pomoć ponašanje popularnost popust porast poraz poremećaj porijeklo poriv porod posebnost posjet posjećenost
    potencijal potraživanje potražnja potrošnja potvrda povezanost povećanje povlastica povod povratak
    poziv poznanstvo pozornost praksa predispozicija predodžba predosjećaj predrasuda predstava predznanje
    preferencija pregled preglednost pregovor prehlada prehrana prekid prekršaj premijera premoć preporuka
    prepreka prestiž pretenzija prevlast prezentacija prigoda prijateljstvo prijedlog prijelom prilika
    primat primisao primjena prioritet priprema pristanak pritisak pritužba privilegij privola proba prodaja
    produktivnost proljev promašaj promocija propust proslava prvenstvo publicitet punomoć putovanje radionica
    radost rak rashod rast rat razlog razmišljanje razvoj reakcija relacija renome reperkusija reputacija
    respekt rezerva rezultat rizik rješenje romansa ročište ručak samilost samopouzdanje samopoštovanje
    samostalnost san saslušanje savez savjest savjet seminar shvaćanje sigurnost simpatija simptom sjednica
    sjećanje skok skrbništvo skrupula slabost sličnost sloboda slom sluh slutnja slušanost smanjenje smetnja
    smjelost smjena snaga snimanje specifičnost spor sporazum spoznaja sprema stabilnost stajalište stanka
    start status staž strast strategija stres stručnost sudar suficit sugestija suglasnost suosjećanje
    susret suverenitet sućut sučeljavanje suđenje svađa svijest svojstvo svrha taktika talent tegoba temperatura
    teorija terapija tečaj težnja tlak tolerancija trajanje tretman trošak trud trudnoća tumačenje turneja
    tučnjava udar udarac ulaganje ulazak umijeće upala upit upliv uporaba uporište upornost upotreba uputa
    usmjerenje uspješnost uspomena utakmica utemeljenje utrka uvjerenje uzrok učešće učinkovitost ušteda
    užitak valjanost važnost veto večera viroza vizija viđenje vjenčanje vjera vjerojatnost vještina vježba
    vlasništvo vlast vodstvo volja vožnja vrijednost vrlina vrtoglavica vrućica zabava zabrana zadovoljstvo
    zadrška zaduženje zahtjev zahvat zamisao zamjerka zanimanje zaostatak zapovijed zapreka zarada zasjedanje
    zasluga zastoj završetak zaštita znanje značaj značajka čast čitanost članstvo šansa šarm šetnja štednja
    šteta šut žudnja
  dati/davati: analiza argument asistencija definicija dijagnoza direktiva dojava donacija informacija
    inicijativa injekcija instrukcija interpretacija izračun izvještaj izvješće kandidatura kompliment
    koncert kritika kvalifikacija lekcija masaža naglasak nagovještaj najava napomena napor naznaka njega
    obavijest objava odrješenje opaska opomena opravdanje oprost otkaz otpor ovlaštenje packa pažnja pljuska
    poduka pogodak pohvala poruka potvrda pouka povjerenje pozajmica pozornost počast predavanje prednost
    predviđanje pregled prigovor prijava prijevod prikaz prilog prinos priopćenje prioritet priznanje
    projekcija prosudba punomoć pusa razjašnjenje rezime rješenje sažetak signal skrb smjernica stav subvencija
    sud svjedočanstvo terapija trud tvrdnja udarac ukor ultimatum usluga usporedba uvjeravanje učinak
    važnost viđenje zadatak zagrljaj zahtjev zajam zamjerka zavjet zaštita znak značaj šamar žrtva
  donijeti/donositi: deklaracija dopuna izmjena mišljenje nalog naputak naredba odredba osuda plan preporuka
    prosudba rebalans rezolucija smjernica strategija suglasnost uredba zabrana
  provesti/provoditi: adaptacija agresija anketiranje blokada centralizacija cenzura certifikacija cijepljenje
    decentralizacija deložacija demokratizacija deratizacija dezinfekcija dezinsekcija dijagnostika dijeta
    diskriminacija djelatnost dokapitalizacija dražba evakuacija genocid glasanje glasovanje inicijativa
    integracija intervju inventura iskapanje ispit isplata izbor izbori izgradnja izmjena izvid konsolidacija
    konverzija kupnja legalizacija liberalizacija liječenje likvidacija lustracija mobilizacija modernizacija
    monitoring nabava nacionalizacija nadogradnja napad naplata nasilje nastava natječaj obdukcija obnova
    obrazovanje ocjenjivanje odabir ofenziva osposobljavanje otkup ovrha plan podjela politika popis praćenje
    pregovor preinaka pretres pretvorba preustroj preuzimanje prevencija prijava prilagodba priprema probir
    proces prodaja program projekt promatranje promidžba promjena promocija propaganda racionalizacija
    rad radionica radnja razgovor razminiranje registracija rehabilitacija rekonstrukcija reorganizacija
    represija ročište sankcija saslušanje savjetovanje selekcija simulacija snimanje spajanje stečaj strategija
    suradnja suđenje terapija teror tortura transakcija transformacija transplantacija tranzicija trening
    tretman udar uhićenje ulaganje upis usklađivanje usporedba uviđaj verifikacija vježba vrednovanje
    zahvat zaštita čistka čišćenje
  voditi: akcija aktivnost bilješka dvoboj hajka intervju istraživanje komunikacija kontrola konverzacija
    konzultacija korespondencija nadzor ofenziva okršaj operacija poslovanje potraga pregovaranje prepirka
    prepiska proces propaganda skrb statistika svađa
  održati/održavati: akcija audicija aukcija bogoslužje brifing bukvica ceremonija debata demonstracija
    dijalog diskusija domjenak dražba druženje edukacija festival forum glasovanje ispit izbor izložba
    komemoracija komunikacija kongres kontakt lekcija manifestacija marš mimohod misa molitva monolog
    nastava nastup natjecanje obilježavanje obred obuka odnos okupljanje panel parada povorka predstava
    predstavljanje pregovori premijera presica prijem prikaz priredba proba procesija prodika projekcija
    promocija proslava protest prvenstvo recital sabor samit saslušanje savjetovanje simpozij skupština
    smotra summit suradnja sučeljavanje suđenje svečanost tečaj tribina turneja turnir utakmica utrka
    veza zdravica štrajk
  izvršiti/vršiti: adaptacija ažuriranje cijepljenje deložacija desant diskriminacija distribucija diverzija
    djelatnost djelo dodjela dopuna dostava dužnost egzekucija evakuacija funkcija identifikacija imenovanje
    inspekcija instalacija ispravak izbor izračun juriš klasifikacija konverzija krađa likvidacija masakr
    mobilizacija montaža nabava nadogradnja narudžba nužda obnova obrada obračun obred obveza ocjena odjava
    održavanje odvoz okupacija operacija opstrukcija otkup otmica otplata ovrha očitanje pobačaj pokolj
    popis posao postavljanje praćenje predaja preinaka prepad preraspodjela presija preuzimanje prijava
    prijevara prijevoz priključenje prilagodba proboj prodor progon promatranje propaganda protunapad
    provala radnja raspodjela razbojništvo razmjena reforma registracija rekonstrukcija reorganizacija
    represija restrukturiranje rezervacija sabotaža sanacija selekcija servis silovanje služba smaknuće
    smjena snimanje teror tortura transakcija transfer transplantacija ugradnja ulaganje upad upis usluga
    usporedba uzorkovanje vještačenje vlast vrednovanje zadatak zadaća zaduženje zahvat zapljena čišćenje
  izvršavati: adaptacija agresija analiza atentat ažuriranje cijepljenje deložacija desant diskriminacija
    distribucija diverzija djelatnost djelo dodjela dopuna dostava dužnost egzekucija evakuacija funkcija
    genocid identifikacija imenovanje inspekcija instalacija invazija ispitivanje isplata isporuka ispravak
    istraživanje izbor izmjena izračun juriš klasifikacija kontrola konverzija korekcija krađa kupnja
    likvidacija masakr mjerenje mobilizacija montaža nabava nadogradnja nadzor napad naplata narudžba
    nasilje nužda obdukcija obnova obrada obračun obred obveza ocjena odabir odjava održavanje odvoz okupacija
    operacija opstrukcija otkup otmica otplata ovrha očevid očitanje plaćanje pljačka pobačaj podjela
    pokolj popis popravak posao postavljanje povrat praćenje predaja pregled preinaka prepad preraspodjela
    presija pretraga pretres preuzimanje prijava prijenos prijevara prijevoz priključenje prilagodba primopredaja
    priprema pritisak proboj procjena prodaja prodor progon promatranje promjena propaganda protunapad
    provala provjera radnja raspodjela razbojništvo razmjena reforma registracija rekonstrukcija reorganizacija
    represija restrukturiranje revizija rezervacija sabotaža samoubojstvo sanacija selekcija servis silovanje
    služba smaknuće smjena snimanje teror testiranje tortura transakcija transfer transplantacija ubojstvo
    udar ugradnja uhićenje ulaganje upad upis uplata usluga usporedba utjecaj uvid uzorkovanje vještačenje
    vlast vrednovanje zadatak zadaća zaduženje zahvat zamjena zapljena zločin čišćenje
  obaviti/obavljati: berba blagoslov ceremonija cijepljenje dežurstvo dogovor dostava glasovanje hodočašće
    identifikacija intervencija inventura isplata isporuka ispovijed izbor izmjena izvid krštenje let
    liječenje misija molitva montaža nabava narudžba nužda obračun obred obveza odabir održavanje ophodnja
    pobačaj popis popravak porod poslovanje poziv praksa pregovor pretres prijava prijenos primopredaja
    prodaja proizvodnja putovanje radnja registracija rezervacija ribolov sanacija saslušanje sastanak
    savjetovanje servis sjetva služba snimanje susret transplantacija trening tretman trgovina ugradnja
    uloga upis uplata usluga uvid uviđaj uzorkovanje vjenčanje vožnja zamjena čišćenje ždrijeb žetva
  napraviti: adaptacija akcija anketa biopsija distinkcija djelo dobročinstvo dogovor dopuna evaluacija
    faul gaf gesta glupost gubitak incident inspekcija instalacija inventura investicija ispad ispitivanje
    ispravak izdaja izlet izračun izuzetak kalkulacija karijera kiks kontrola krug kupnja lapsus manevar
    masakr masaža mjerenje nadogradnja nagodba napad narudžba nasilje nedjelo nepravda obdukcija obilazak
    obnova obrat obračun odabir odmak okret operacija osvrt otklon pobačaj podbačaj podjela podvig pokolj
    pokus pokušaj popravak posao posjet predah preinaka prekid presjek pretraga previd prezentacija prijedlog
    prijelaz prijestup prijevara prilagodba priprema pritisak proboj prodor profit projekcija promocija
    proračun razgovor razlika rebalans reforma rekonstrukcija reorganizacija reportaža restrukturiranje
    revolucija rez rezervacija rezime rezultat samoubojstvo sanacija sažetak scena selekcija servis simulacija
    skandal sklek smjena strategija studija testiranje transakcija transfer transformacija transplantacija
    trbušnjak trening tretman trik ubojstvo udah ulaganje uplata uspjeh uvod ušteda vještačenje zahvat
    zamjena zlo zlodjelo čistka čučanj
  raditi: adaptacija akcija anketa biopsija distinkcija djelo dobročinstvo dogovor dopuna evaluacija faul
    gaf gesta glupost grijeh gubitak incident inspekcija instalacija inventura investicija iskorak ispad
    ispitivanje ispravak izbor izdaja izlet izmjena izračun izuzetak kalkulacija karijera kiks kontrola
    korak korekcija krug kupnja lapsus manevar masakr masaža mjerenje nadogradnja nagodba napad napor
    napredak narudžba nasilje nedjelo nepravda obdukcija obilazak obnova obrat obračun odabir odmak okret
    operacija osvrt otklon plan pobačaj podbačaj podjela podvig pokolj pokret pokus pokušaj pomak popravak
    posao posjet potez predah preinaka prekid prekršaj preokret presjek pretraga previd prezentacija prijedlog
    prijelaz prijestup prijevara prilagodba priprema pritisak proboj prodor profit projekcija promjena
    promocija propust proračun razgovor razlika rebalans reforma rekonstrukcija reorganizacija reportaža
    restrukturiranje revizija revolucija rez rezervacija rezime rezultat samoubojstvo sanacija sažetak
    scena selekcija servis simulacija skandal sklek skok smjena stanka strategija studija testiranje transakcija
    transfer transformacija transplantacija trbušnjak trening tretman trik ubojstvo udah ulaganje uplata
    usluga uspjeh ustupak uvod ušteda vještačenje zahvat zamjena zaokret zlo zlodjelo zločin čistka čučanj
    šetnja
  učiniti: adaptacija akcija analiza anketa biopsija distinkcija djelo dobročinstvo dogovor dopuna eksperiment
    evaluacija faul gaf gesta glupost gubitak incident inspekcija instalacija intervju inventura investicija
    ispad ispitivanje ispravak istraživanje izbor izdaja izlet izračun izuzetak kalkulacija karijera kiks
    kontrola korekcija krug kupnja lapsus manevar masakr masaža mjerenje nadogradnja nagodba napad narudžba
    nasilje nedjelo nepravda obdukcija obilazak obnova obrat obračun odabir odmak okret operacija osvrt
    otklon pauza plan pobačaj podbačaj podjela podvig pokolj pokus pokušaj popis popravak posao posjet
    predah pregled preinaka prekid preokret presjek pretraga previd prezentacija prijedlog prijelaz prijestup
    prijevara prilagodba priprema pritisak proboj procjena prodor profit projekcija promocija proračun
    provjera raspored razgovor razlika rebalans reforma rekonstrukcija reorganizacija reportaža restrukturiranje
    revizija revolucija rez rezervacija rezime rezultat samoubojstvo sanacija sažetak scena selekcija
    servis simulacija skandal sklek skok smjena stanka strategija studija test testiranje transakcija
    transfer transformacija transplantacija trbušnjak trening tretman trik ubojstvo udah ulaganje uplata
    uspjeh usporedba uvod ušteda vještačenje vježba zahvat zamjena zlo zlodjelo čistka čučanj šetnja
  činiti: adaptacija akcija analiza anketa biopsija distinkcija djelo dobročinstvo dogovor dopuna eksperiment
    evaluacija faul gaf gesta glupost gubitak incident inspekcija instalacija intervju inventura investicija
    ispad ispitivanje ispravak istraživanje izbor izdaja izlet izračun izuzetak kalkulacija karijera kiks
    kontrola korekcija krug kupnja lapsus manevar masakr masaža mjerenje nadogradnja nagodba napad narudžba
    nasilje nedjelo nepravda obdukcija obilazak obnova obrat obračun odabir odmak okret operacija osvrt
    otklon pauza plan pobačaj podbačaj podjela podvig pokolj pokus pokušaj popis popravak posao posjet
    predah pregled preinaka prekid preokret presjek pretraga previd prezentacija prijedlog prijelaz prijestup
    prijevara prilagodba priprema pritisak proboj procjena prodor profit projekcija promocija proračun
    provjera raspored razgovor rebalans reforma rekonstrukcija reorganizacija reportaža restrukturiranje
    revizija revolucija rez rezervacija rezime rezultat samoubojstvo sanacija sažetak scena selekcija
    servis simulacija skandal sklek skok smjena stanka strategija studija test testiranje transakcija
    transfer transformacija transplantacija trbušnjak trening tretman trik ubojstvo udah ulaganje uplata
    uspjeh usporedba uvod ušteda vještačenje vježba zahvat zamjena zlo zlodjelo čistka čučanj šetnja
  praviti: adaptacija akcija analiza anketa biopsija distinkcija djelo dobročinstvo dogovor dopuna eksperiment
    evaluacija faul gaf gesta glupost grijeh gubitak incident inspekcija instalacija intervju inventura
    investicija iskorak ispad ispitivanje ispravak istraživanje izbor izdaja izlet izmjena izračun izuzetak
    kalkulacija karijera kiks kontrola korak korekcija krug kupnja lapsus manevar masakr masaža mjerenje
    nadogradnja nagodba napad napor napredak narudžba nasilje nedjelo nepravda obdukcija obilazak obnova
    obrat obračun odabir odmak okret operacija osvrt otklon pauza plan pobačaj podbačaj podjela podvig
    pokolj pokret pokus pokušaj pomak popravak posao posjet potez predah pregled preinaka prekid prekršaj
    preokret presjek pretraga previd prezentacija prijedlog prijelaz prijestup prijevara prilagodba priprema
    pritisak proboj procjena prodor profit projekcija promjena promocija propust proračun provjera razgovor
    razlika rebalans reforma rekonstrukcija reorganizacija reportaža restrukturiranje revizija revolucija
    rez rezervacija rezime rezultat samoubojstvo sanacija sažetak scena selekcija servis simulacija skandal
    sklek skok smjena stanka strategija studija test testiranje transakcija transfer transformacija transplantacija
    trbušnjak trening tretman trik ubojstvo udah ulaganje uplata usluga uspjeh usporedba ustupak uvod
    ušteda vještačenje vježba zahvat zamjena zaokret zlo zlodjelo zločin čistka čučanj šetnja
  počiniti: agresija akt blud delikt diverzija faul gaf glupost kleveta krivotvorenje kršenje malverzacija
    nasilništvo nepravda nepravilnost otmica plagijat previd pronevjera radnja razbojstvo sabotaža svetogrđe
    teror umorstvo utaja vandalizam veleizdaja zlo zloporaba zlostavljanje zlouporaba zloupotreba zvjerstvo
    čedomorstvo čin šteta
  pružiti/pružati: asistencija briga dobrodošlica dokaz doprinos doček edukacija garancija gostoprimstvo
    igra informacija izvedba jamstvo liječenje ljubav nježnost objašnjenje obrazovanje obuka odgovor ohrabrenje
    oslonac partija pažnja poduka pojašnjenje predstava savjetovanje suradnja terapija tretman
  poduzeti/poduzimati: djelovanje ekspedicija inicijativa intervencija istraga istraživanje kampanja ofenziva
    operacija pohod pokušaj postupak pothvat potraga protumjera protunapad reforma sankcija ulaganje zahvat
  podnijeti/podnositi: amandman apelacija aplikacija inicijativa interpelacija izvještaj kandidatura optužba
    optužnica peticija podnesak ponuda predstavka priziv referat reklamacija revizija upit zamolba žrtva
  igrati/odigrati: derbi dvoboj igra kvalifikacija ogled partija polufinale predstava rola susret turnir
    uzvrat četvrtfinale
  izvesti/izvoditi: akrobacija bacanje demonstracija desant diverzija dokaz invazija ispitivanje istraživanje
    juriš krađa let mjerenje nastava ofenziva okret otmica performans ples pljačka podvig pokret pothvat
    predstava prepad prevrat prijevara proboj protunapad protuudar provala puč rekonstrukcija sabotaža
    salto sanacija servis simulacija slijetanje transplantacija trik zaključak
  dobiti/dobivati: anestezija aplauz batina blagoslov bolest dijagnoza dojava dozvola edukacija garancija
    gol gripa ideja infarkt infekcija injekcija isplata isprika jamstvo kazna kemoterapija komentar kompliment
    kritika lekcija liječenje mišljenje nalog napad napadaj naputak naredba njega nominacija obavijest
    obećanje objašnjenje obrazloženje obrazovanje obuka odgovor odšteta opomena oprost otkaz ovacija ovlaštenje
    ozljeda pažnja pljesak pljuska poduka pogodak pohvala pojašnjenje poljubac pomilovanje ponuda posjet
    poticaj povjerenje povrat poziv pozornost preporuka presuda prigovor prijava prijedlog prijetnja primjedba
    pristanak pritužba priznanje promaknuće reakcija savjet skrb smjernica sugestija suspenzija temperatura
    terapija transfuzija tretman tužba udar udarac ukor unapređenje upala upit uplata upozorenje uputa
    usluga uvid uvjeravanje uvreda zabrana zadatak zahtjev zapovijed zaštita čestitka šamar žalba
  primiti/primati: anestezija aplauz batina blagoslov dojam dojava donacija dopuštenje dozvola edukacija
    garancija ideja injekcija isplata isprika jamstvo kazna kemoterapija komentar kompliment kredit kritika
    lekcija liječenje mišljenje nalog napadaj naputak naredba njega obavijest obećanje objašnjenje obrazloženje
    obrazovanje obuka ocjena odgovor odobrenje odšteta opomena oprost otkaz ovacija ovlaštenje pljesak
    pljuska podrška poduka pohvala pojašnjenje poljubac pomilovanje pomoć ponuda posjet poticaj potpora
    potvrda povrat poziv preporuka prigovor prijava prijedlog prijetnja primjedba pristanak pritužba priznanje
    reakcija savjet skrb smjernica subvencija sugestija suglasnost terapija transfuzija tretman udarac
    ukor upala upit uplata upozorenje uputa usluga uvjeravanje uvreda zadatak zahtjev zajam zapovijed
    zaštita čestitka šamar žalba
  doživjeti/doživljavati: avantura blamaža bol brodolom bum diskriminacija ekspanzija evolucija gubitak
    havarija infarkt iskustvo izdaja izmjena iznenađenje izvedba katarza katastrofa kolaps kritika kriza
    kvar ljubav metamorfoza napad napadaj napredak nasilje nepravda neugodnost nezgoda obrat obraćenje
    odbijanje oporavak orgazam osuda otkrivenje ovacija ozljeda pobačaj pobjeda poniženje porast potop
    potres praizvedba preinaka premijera preokret preporod prijetnja pritisak priznanje propast prosvjetljenje
    radost raspad rast razvoj redizajn renesansa revolucija slava smrt sramota sreća strah stres sudar
    sudbina tragedija transformacija trauma trijumf udarac ukazanje uspon uznemiravanje vrhunac zaokret
    zlostavljanje
  pretrpjeti/trpjeti: debakl diskriminacija fijasko glad havarija infarkt izmjena kazna krah kritika kvar
    maltretiranje muka mučenje napad nasilje nepravda nesreća neuspjeh opeklina oskudica pad patnja poniženje
    posljedica potres povreda preinaka prijelom pritisak progon razaranje sankcija slom stradanje strah
    stres teror tortura trauma udar uvreda zlostavljanje šok
  zadobiti: fraktura kontuzija nagnječenje ogrebotina opeklina oštećenje posjekotina potres rana trauma
    ubod udarac
  ostvariti/ostvarivati: asistencija deficit dobitak dogovor dolazak gledanost gubitak iskorak izvoz komunikacija
    kontakt korist manjak nastup oporavak pad plasman poboljšanje pogodak pomak poraz posjet posjećenost
    povećanje prednost prihod prinos prodaja profit proizvodnja promet razmjena razvoj remi rezultat skok
    smanjenje stagnacija suficit trijumf ulaganje uspon usporavanje utjecaj uvid uvoz učinak ušteda višak
    zarada
  zabilježiti/bilježiti: asistencija deficit dobit dobitak dogovor dolazak gledanost gubitak iskorak izvoz
    komunikacija kontakt korist manjak napredak nastup noćenje oporavak pad plasman pobjeda poboljšanje
    pogodak pomak porast poraz posjet posjećenost povećanje prednost prihod prinos prodaja profit proizvodnja
    promet rast razmjena razvoj remi rezultat skok smanjenje stagnacija suficit suradnja trijumf ulaganje
    uspjeh uspon usporavanje utjecaj uvid uvoz učinak ušteda višak zarada
  postići/postizati: efekt gol konsenzus koš nagodba pobjeda poboljšanje pogodak pomak pomirenje primirje
    rast razumijevanje suglasnost trijumf učinak ušteda zgoditak
  uputiti/upućivati: inicijativa izazov kompliment molitva obavijest odgovor opomena optužba osmijeh osuda
    podrška pogled ponuda poruka potpora preporuka prijedlog prijekor primjedba pritužba prosvjed protest
    psovka savjet sućut ubačaj udarac ultimatum upit uvreda vapaj zahvalnost zamjerka zamolba šut žalba
    želja
  postaviti/postavljati: cilj hipoteza potpitanje pretpostavka teza ultimatum uvjet
  uložiti/ulagati: amandman primjedba pritužba priziv prosvjed protest rad tužba
  snositi: gubitak kazna rizik sankcija teret trošak šteta
  uživati: autonomija autoritet gostoprimstvo imunitet mir naklonost neovisnost pogodnost povlastica poštovanje
    pravo prednost privilegij reputacija samostalnost sigurnost simpatija slava sloboda status zaštita
  izreći/izricati: blagoslov laž mišljenje mjera molitva optužba osuda pohvala prijetnja primjedba prisega
    sankcija sud suspenzija tvrdnja ukor upozorenje uvreda zabrana zahvala zakletva
  iznijeti/iznositi: argument gledište hipoteza ideja iskaz izjava izlaganje izvješće kleveta komentar
    laž mišljenje objašnjenje obrana obrazloženje ocjena opaska ponuda predviđanje preporuka pretpostavka
    prigovor procjena prognoza razmišljanje stajalište stav sugestija sumnja svjedočenje teorija teza
    viđenje zahtjev zaključak zamjerka zapažanje
  sklopiti/sklapati: aranžman koalicija kompromis mir oklada pakt partnerstvo pogodba posao poznanstvo
    prijateljstvo primirje savez savezništvo suradnja
  biti: bijeg depresija dilema kontakt nedoumica nevolja panika potraga pregovori spor sukob svađa uspon
    zabluda zaostatak štrajk
  osjećati/osjetiti: bijes bliskost bol dužnost frustracija gađenje glad gorčina grižnja kajanje krivnja
    ljubav ljubomora ljutnja mržnja mučnina napetost nelagoda nemir nemoć nesigurnost nostalgija obveza
    odbojnost odgovornost olakšanje ponos poriv posljedica potreba povezanost poštovanje prezir pripadnost
    pritisak privlačnost radost razočaranje sažaljenje simpatija simptom slabost sram sreća strah suosjećanje
    tegoba tjeskoba tuga umor uzbuđenje užitak vrtoglavica zadovoljstvo zahvalnost zavist čežnja žaljenje
    želja žeđ
  gajiti: ambicija animozitet divljenje iluzija ljubav mržnja naklonost odnos osjećaj očekivanje povjerenje
    poštovanje prezir prijateljstvo strast uvjerenje vjera želja
  posvetiti/posvećivati: briga povjerenje važnost značaj
  pokloniti/poklanjati/pridavati: briga pažnja povjerenje pozornost važnost značaj
  zadavati: udarac
  položiti/polagati: ispit nada zavjet
  izdati/izdavati: dopuštenje dozvola izjava jamstvo mišljenje naputak obavijest odobrenje preporuka priopćenje
    proglas rješenje smjernica suglasnost uputa zabrana
  uzeti/uzimati: bolovanje dopust kredit odmor pauza pozajmica predah stanka terapija učešće zajam zalet
  odraditi: dežurstvo intervju kampanja kazna koncert mandat meč nastup obuka praksa pregled priprema
    proba razgovor sastanak smjena snimanje staž susret turneja utakmica utrka vježba vožnja zadatak zadaća
  odrađivati: dežurstvo intervju kampanja kazna koncert mandat meč nastup obuka posao praksa pregled priprema
    proba razgovor sastanak smjena snimanje staž susret trening turneja utakmica utrka vježba vožnja zadatak
    zadaća
  doći/dolaziti: saznanje spoznaja zaključak
  zauzeti/zauzimati: stajalište stav
  njegovati: odnos prijateljstvo suradnja veza
  proći/prolaziti: edukacija ispitivanje kemoterapija kontrola kriza liječenje obnova obuka operacija
    osposobljavanje pregled preobrazba priprema promjena provjera rehabilitacija restrukturiranje terapija
    testiranje tortura transformacija tranzicija trauma trening tretman školovanje
  podvrgnuti/podvrgavati: ispitivanje kemoterapija kontrola liječenje operacija pregled pretraga terapija
    test testiranje transplantacija tretman zahvat zračenje
  podleći/podlijegati: kontrola nadzor obveza ograničenje oporezivanje provjera revizija
  patiti/bolovati: alergija anksioznost astma bol bolest demencija depresija dijabetes epilepsija glavobolja
    leukemija manjak migrena nedostatak nesanica poremećaj rak sindrom
  preživjeti: atentat infarkt napad nesreća trauma udar zlostavljanje šok
  obnašati: mandat služba uloga vlast
  nositi: krivnja odgovornost rizik
  raspolagati: informacija iskustvo moć ovlast saznanje sposobnost znanje
  posjedovati: iskustvo karizma kompetencija kvaliteta moć osobina sposobnost svojstvo talent vještina
    znanje
  upisati/upisivati: asistencija nastup pobjeda pogodak poraz remi
  izboriti: pobjeda
  ukazati/ukazivati: gostoprimstvo pomoć povjerenje počast poštovanje čast
  iskazati/iskazivati: podrška potpora povjerenje počast poštovanje zahvalnost
  udijeliti: blagoslov kompliment oprost pohvala pomilovanje savjet
  prirediti/priređivati: doček izložba koncert prijem proslava zabava
  bacati: pogled
  zabiti/zabijati: gol koš pogodak
  povesti: briga razgovor
  služiti: kazna misa
  odslužiti/izdržavati: kazna
  slaviti: misa
  držati: dijeta kontrola lekcija nastava post prezentacija prodika straža
  sprovesti/sprovoditi: mjera postupak
  realizirati: aktivnost investicija posjet prodaja projekt transakcija ulaganje
  primijeniti/primjenjivati: mjera nasilje pritisak sila
  podići/podignuti/podizati/dignuti: kredit optužba optužnica pobuna tužba ustanak
  zaključiti/zaključivati: brak dogovor nagodba posao sporazum ugovor
  izvući/izvlačiti: korist pouka zaključak
  ispustiti/ispuštati: jauk krik uzdah vrisak
  otići/ići: izlet kupovina lov odmor posjet putovanje šetnja
sometimes:
  imati: angažiranost dolazak dostignuće inspekcija ispad isplata istraga izlazak konsenzus korak liječenje
    manifestacija napetost napor nastojanje nepovjerenje neslaganje nezadovoljstvo njega obilazak obilježavanje
    oboljenje ocjena odlazak odluka opredijeljenost optimizam optužba oscilacija otkriće poboljšanje podbačaj
    polemika pomak postignuće postupak potez poticaj povreda predanost prepirka presuda pretraga prijava
    procjena prognoza promjena prosvjed provjera raspoloženje razmjena rehabilitacija revizija sindrom
    skandal skrb skup spremnost stil svečanost svjetonazor test testiranje transplantacija trauma tužba
    tvrdnja uplata uspon uvoz vjerodostojnost zabrinutost zaključak žalba
  nemati: ambicija cilj dilema dozvola dvojba hrabrost ideja iluzija interes iskustvo komentar kontakt
    kontrola korist mišljenje mogućnost moć nada nadležnost nadzor namjera navika objašnjenje obveza odgovor
    odgovornost odnos odobrenje osjećaj ovlast očekivanje plan podrška posljedica poteškoća potpora potreba
    povjerenje poštovanje pravo prigovor prilika primjedba pristup problem razlog razumijevanje rješenje
    saznanje simptom snaga sposobnost stav strah strpljenje suglasnost sumnja uloga uspjeh utjecaj uvid
    učinak važnost volja vrijednost znanje značenje šansa želja
  dati/davati: apel demanti edukacija isprika izlaganje karakterizacija konstatacija obrana obuka odluka
    odšteta ohrabrenje olakšica podstrek pogled pozdrav poziv predstavljanje presuda pretpostavka prezentacija
    savjetovanje specifikacija svjedočenje tužba upit ustupak utjeha zahvala zaključak čestitka žalba
  provesti/provoditi: digitalizacija dodjela ekshumacija harmonizacija identifikacija implementacija informatizacija
    intervencija kategorizacija klasifikacija korekcija misija obrada ocjena održavanje potraga povrat
    prebrojavanje prijenos prisluškivanje pritisak progon raspodjela razmjena razoružanje rebalans smanjenje
    standardizacija suzbijanje ukidanje uklanjanje uređenje uspostava uzorkovanje zamjena zapljena zlostavljanje
  izvršiti: dokapitalizacija edukacija ekshumacija evaluacija gradnja izgradnja izrada izručenje izvoz
    obuka opskrba otpis otvaranje ovjera poboljšanje pohrana povećanje prebacivanje prebrojavanje preseljenje
    pretraživanje pretvorba prikupljanje privatizacija procjenjivanje promocija provedba proširenje rušenje
    smanjenje spajanje uklanjanje unos uređenje usklađivanje uvoz zatvaranje zlostavljanje
  vršiti: aktivnost dokapitalizacija edukacija ekshumacija evaluacija gradnja izgradnja izrada izručenje
    izvoz obuka opskrba otpis otvaranje ovjera poboljšanje pohrana povećanje prebacivanje prebrojavanje
    preseljenje pretraživanje pretvorba prikupljanje privatizacija procjenjivanje promocija provedba proširenje
    rad rušenje smanjenje spajanje uklanjanje uloga unos uređenje usklađivanje uvoz zatvaranje zlostavljanje
  obaviti/obavljati: anketiranje biopsija dijagnostika distribucija edukacija ekshumacija evaluacija naplata
    obnova obrada obuka ocjenjivanje opskrba otkup pokus praćenje predaja preuzimanje proba promatranje
    razmjena rekonstrukcija skrb terapija test verifikacija
  napraviti/raditi: kampanja najava nastup ocjena opis očevid poboljšanje povećanje povratak preraspodjela
    pretres prijava prijelom prijenos prikaz proba prognoza prosvjed provokacija razmjena registracija
    smanjenje upis uvid šala
  održati/održavati: dogovor doček glasanje gostovanje ispraćaj meč natječaj obraćanje performans prijam
    prikazivanje revija sajam slavlje sprovod testiranje vjenčanje ždrijeb
  voditi: lov nadmetanje natjecanje obrana obračun ofanziva pobuna potjera prosvjed sukob ustanak
  poduzeti/poduzimati: analiza izmjena liječenje obilazak obnova posjet pregled promjena provjera reakcija
    sanacija
  ostvariti/ostvarivati: doprinos kontrola nadzor partnerstvo postignuće potrošnja povrat povratak pristup
    proboj prodor sporazum susret
  doživjeti/doživljavati: afirmacija modernizacija poboljšanje pogoršanje povećanje povratak povreda promocija
    razaranje reforma rekonstrukcija smanjenje stagnacija stradanje uništenje zastoj širenje
  izraziti/izražavati: podrška potpora prosvjed protest sućut zahvalnost žaljenje
  uputiti/upućivati: blagoslov dobrodošlica komentar nalog naredba ohrabrenje opaska sugestija
  primiti/primati: gol krštenje ozljeda pogodak pričest sakrament
  odraditi/odrađivati: akcija analiza istraživanje kontrola operacija predavanje prezentacija terapija
    test testiranje uloga zahvat
  izvesti/izvoditi: analiza bijeg bombardiranje lansiranje preokret pretraga pretres racija testiranje
    ubojstvo
  izdati/izdavati: apel demanti isprika opomena ovlaštenje potvrda poziv zahtjev
  podnijeti/podnositi: gubitak poraz trošak
  pretrpjeti/trpjeti: bombardiranje ograničenje prijetnja smanjenje uništenje
  osjećati/osjetiti: bojazan divljenje naklonost nepovjerenje nezadovoljstvo povjerenje strast sumnja
    zabrinutost
  držati: izlaganje koncert konferencija misa radionica sastanak seminar sjednica tečaj trening zdravica
  činiti: krađa kršenje povreda šteta žrtva
  ponuditi/nuditi: isprika objašnjenje odgovor ostavka
  polučiti: efekt rezultat uspjeh učinak
  sprovesti/sprovoditi: ispitivanje kampanja nadzor operacija provjera referendum revizija testiranje
  upriličiti: prijem proslava sastanak susret svečanost
  steći/stjecati: spoznaja uvid uvjerenje
  nositi: opasnost posljedica značenje
rarely:
  imati: alternativa bod boja broj brzina budućnost cijena dijete dio dionica djetinjstvo dokaz dokument
    državljanstvo energija glas godina ime imovina informacija izbor izgled izvor kapacitet kapital konkurencija
    kraj kredit kriterij kuća kvaliteta licenca metoda mir miris mirovina mjesto naziv načelo novac obitelj
    oblik obrazovanje okus opcija osnova pitanje plaća podatak pojam položaj ponuda poruka posao povijest
    površina početak pravilo prihod prijatelj primjer princip program proizvodnja projekt promet proračun
    prostor prošlost račun rejting rok situacija sjedište slučaj smisao sredstvo sreća stan stanovnik
    stranica sustav temelj težina tradicija tržište udio ugovor uvjet veličina verzija veza većina vlada
    vrijeme zakon zaposlenik član škola život
  nemati: alternativa budućnost dokaz granica informacija izbor kraj mjesto novac podatak pojam posao
    smisao sredstvo uvjet veza vrijeme
  dati/davati: boja broj dokaz glas gol hrana ime kredit krv lijek mjesto nagrada naknada naziv novac
    oblik oglas podatak popust posao potpis primjer prostor rezultat rok slika vrijeme život
  donijeti/donositi: akt bod dokument novac novost pravilnik program propis proračun statut ustav vijest
    zakon
  provesti/provoditi: dan djetinjstvo godina ljeto mjesec naum noć odluka odmor presuda rezolucija sat
    sporazum tjedan vikend vrijeme zakon zamisao život
  voditi: dnevnik emisija izaslanstvo klub momčad odjel posao program projekt put skupina stranka tvrtka
    ured utrka vlada zemlja
  održati/održavati: cesta cijena kondicija mir obećanje ravnoteža razina red riječ stabilnost stopa sustav
    temperatura
  napraviti/praviti: album aplikacija film fotografija kolač kopija kuća mjesto model novac popis program
    proizvod raspored slika stranica stvar sustav
  raditi: album aplikacija film fotografija kolač kopija kuća mjesto model nered novac popis problem program
    proizvod raspored slika stranica stvar sustav
  činiti: cjelina dio osnova polovica posto razlika skupina temelj trećina većina
  dobiti/dobivati: bitka bod broj dijete donacija glas ime informacija izbor izvješće kredit mandat mjesto
    mogućnost nagrada naknada naziv novac oblik ocjena pismo plaća podatak popust poruka posao potvrda
    povišica pravo prilika rat rezultat sredstvo status subvencija ugovor utakmica viza zajam šansa
  primiti/primati: gost informacija izvješće mirovina mito nagrada naknada novac pismo plaća poruka
  uzeti/uzimati: droga ime lijek mjesto novac podatak primjer uzorak vrijeme
  postaviti/postavljati: granica izložba kriterij pravilo rekord rok standard temelj teorija
  postići/postizati: brzina cijena cilj razina rezultat
  ostvariti/ostvarivati: ambicija cilj ideja noćenje plan potencijal pravo projekt san želja
  pružiti/pružati: podatak ruka
  izdati/izdavati: album dionica dokument knjiga obveznica putovnica račun viza
  igrati/odigrati: finale igrica košarka minuta nogomet set sezona tenis
  izvesti/izvoditi: djelo pjesma program skladba
  iznijeti/iznositi: detalj podatak primjer rezultat činjenica
  zauzeti/zauzimati: mjesto položaj pozicija prostor
  biti: dogovor dojam kontrola kriza mogućnost nadzor obveza odnos opasnost pad porast posjet prednost
    prilika pritisak problem rat strah suprotnost uporaba upotreba utjecaj uvjerenje veza vodstvo šok
  proći/prolaziti: postupak procedura proces
  potpisati: sporazum ugovor
  preuzeti/preuzimati: dužnost kontrola obveza odgovornost uloga vlast vodstvo
  pokrenuti/pokretati: akcija inicijativa istraga kampanja postupak program proizvodnja projekt rasprava
  izgubiti/gubiti: kontrola nada podrška posao povjerenje pravo strpljenje svijest utakmica utjecaj vrijeme
    život
  naći/pronaći: način odgovor rješenje
  steći/stjecati: dojam iskustvo povjerenje pravo ugled znanje
  zadržati/uspostaviti: kontakt kontrola odnos suradnja
idioms:
  imati: adut crv dlaka glava jezik karta kičma kliker konac leptirić leđa mjera muda nos obraz oko petlja
    pik prst putar riječ ruka srce uho um vid zub škare štih želudac živac
  dati/davati: duša glava košarica krilo mir noga obol pečat riječ ruka srce svjetlo ton vjetar znanje
  biti: glava igra koljeno konj korak mjesto noga nož oko pitanje pravo put red ruka snaga stanje tapeta
    tijek trag čelo
  uzeti/uzimati: dah danak kruh mah mjera nišan obzir pik riječ ruka slovo srce stvar uzda zub život
  doći/dolaziti: dah dno glas glava grlo ideja izražaj korijen kraj naplata obzir pamet prosjak red riječ
    ruka svijet vidjelo zid
  ići: dlaka jetra korak nos prilog ruka živac
  držati: figa glava jezik konac korak leđa ljestve mjesto oko palac pamet riječ ruka strana svijeća uzda
    voda vrijeme šah
  staviti/stavljati: funkcija glava karta kocka kontekst koš križ led naglasak pogon povećalo prst raspolaganje
    ruka snaga stol strana stup težište točka uho znanje
  baciti/bacati: blato drvlje karta koljeno koplje kost ljaga oko prašina rukavica ručnik sjena svjetlo
    udica vjetar
  izgubiti/gubiti: glava kompas nit tlo živac
  voditi: ljubav račun riječ
  stupiti/stupati: scena snaga
  stati: crta kraj lopta noga obrana put raspolaganje rep snaga strana vrat žulj
  okrenuti/okretati: glava kotač leđa list pila ploča
  dići/dizati: glas prašina ruka sidro
  pasti/padati: grana ispit kamen koljeno leđa mrak nos oko pamet ruka sjena teret um voda zaborav
  izaći/izlaziti/izići: crta glava kraj nos susret ulica vidjelo
  poći/polaziti/prekrižiti: ruka
  privesti/privoditi: kraj
  dovesti/dovoditi: kraj ludilo pitanje red rub stol veza zid
  stajati: crta kraj obrana put raspolaganje rep snaga strana vrat
  ostati/ostajati: cjedilo noga riječ rukav sjena snaga
  ostaviti/ostavljati: cjedilo kost milost mir pečat srce trag
  uhvatiti/hvatati: dah djelo korak koštac krivina magla zjala
  naći/nalaziti/pronaći: jezik meta tapeta udar
  zatvoriti/zatvarati: krug oko pipa usta vrata
  otvoriti/otvarati: duša karta kutija oko put srce vatra vrata
  podići/podizati/dignuti: glas glava ljestvica noga obrva prašina ruka zrak
  skinuti/skidati: kapa maska oko vrat
  stegnuti/stezati: pojas remen
  zasukati: rukav
  oprati/prati: mozak novac ruka
  zabiti/zabijati: glava nož čavao
  probiti/probijati: led
  lomiti/slomiti: glava koplje srce zub
  razbijati: glava
  soliti: pamet
  mazati/zamazati/zapeti/zapinjati/bosti: oko
  trljati: nos ruka
  gurati: glava nos tepih
  vući/povući/povlačiti: crta konac korijen kočnica nos paralela rep uho
  doliti/dolijevati: ulje
  igrati/odigrati: karta vatra živac
  pokazati/pokazivati: lice mišić rog vrata zub
  platiti/plaćati: ceh cijena danak glava život
  položiti/polagati: oružje pravo račun temelj život
  udariti/udarati: džep glava temelj
  ugledati: svijet svjetlo
  upasti/upadati: oko riječ
  progledati: prst
  stisnuti/stiskati: zub
  nositi/odnijeti/odnositi: prevaga šala život
  krojiti: kapa sudbina
  utrti/utirati/prokrčiti: put
  preći/prijeći/prelaziti: granica riječ
  izvući/izvlačiti: glava kraj
  skrenuti/skretati: pamet um
  živjeti: noga
  visjeti: nit zrak
  ležati/prirasti: srce
causatives:
  izazvati/izazivati: alergija bijes bojazan bol bolest divljenje eksplozija emocija glavobolja gnjev
    incident infekcija interes iznenađenje kaos kontroverza kritika kriza ljutnja mržnja mučnina napetost
    nelagoda nemir nepovjerenje nered nesreća nezadovoljstvo oduševljenje ogorčenje osjećaj osuda otpor
    ovisnost oštećenje pad panika pažnja polemika pomutnja poplava poremećaj poteškoća pozornost požar
    prijepor problem promjena prosvjed protest rasprava rast rat reakcija revolt sažaljenje skandal smijeh
    smrt spor strah sukob sumnja tjeskoba upala uzbuđenje zabrinutost zanimanje zastoj zavist zbrka zbunjenost
    znatiželja čuđenje šok šteta
  uzrokovati/prouzročiti/prouzrokovati: bol bolest gubitak infekcija kašnjenje kriza kvar nesreća ozljeda
    oštećenje pad patnja poplava porast poremećaj posljedica poteškoća povećanje požar prekid problem
    promjena rak rast smanjenje smetnja smrt strah stres sukob trošak upala zagađenje zastoj šteta
  nanijeti/nanositi: bol gubitak nepravda ozljeda oštećenje patnja poraz povreda rana sramota udarac uvreda
    zlo šteta
  dati/davati: autonomija azil dojam energija hrabrost ideja impuls izgled kontrola legitimitet mandat
    mogućnost motiv motivacija moć nada odgovornost okus osjećaj ovlast povod pravo prilika pristup razlog
    sigurnost sloboda smisao snaga status težina uloga uvid vjerodostojnost vlast volja vrijednost zamah
    značenje šansa
  pružiti/pružati: doživljaj iskustvo izbor mogućnost nada olakšanje osjećaj perspektiva pogled prednost
    pregled prilika pristup radost sigurnost sloboda stabilnost udobnost utočište uvid užitak zadovoljstvo
    šansa
  donijeti/donositi: dobit gubitak korist mir nada napredak nesreća nevolja olakšanje pobjeda poboljšanje
    popularnost prednost prihod problem profit promjena radost rast rezultat rizik sigurnost slava sloboda
    spas sreća stabilnost ugled uspjeh ušteda vodstvo zadovoljstvo zarada šteta
  stvoriti/stvarati: dojam gubitak iluzija kaos mogućnost napetost navika nelagoda nemir nepovjerenje
    nesigurnost obveza opasnost osjećaj otpor ovisnost panika pomutnja poteškoća potreba povjerenje preduvjet
    prilika pritisak privid problem rizik strah stres trošak uvjet zabuna šansa šteta
  dovesti/dovoditi: gubitak iskušenje kriza nedoumica opasnost oštećenje pad poboljšanje pogoršanje porast
    poremećaj povećanje problem promjena propast raspad rast rat razvoj smanjenje smrt sukob sumnja zabluda
  privući/privlačiti: interes pažnja pozornost
  ostaviti/ostavljati: dojam mogućnost posljedica
  zadati/zadavati: bol briga glavobolja muka poteškoća problem strah zadatak zadaća
  pobuditi/pobuđivati/buditi/probuditi: emocija interes nada nostalgija osjećaj pažnja pozornost sjećanje
    strah sumnja zanimanje znatiželja želja
  uliti/ulijevati/utjerati: hrabrost nada optimizam povjerenje poštovanje samopouzdanje sigurnost snaga
    strah
  unijeti/unositi: nemir nesigurnost panika pomutnja promjena radost razdor zabuna
  nametnuti/nametati: embargo kazna kontrola obveza odgovornost ograničenje sankcija zabrana
  dodijeliti/dodjeljivati: mandat ovlast pomoć potpora pravo status uloga zadatak
  osigurati/osiguravati/omogućiti/omogućivati/omogućavati: kontrola pravo prednost pristup sigurnost stabilnost
    uvid zaštita
  otvoriti/otvarati: mogućnost perspektiva prilika
  pričiniti/pričinjavati: problem radost veselje zadovoljstvo šteta
  izložiti/izlagati: kritika opasnost pritisak rizik
  staviti/stavljati: kontrola kušnja nadzor pritisak zaštita
  potaknuti/poticati: interes mržnja nagađanje nasilje rasprava rast razvoj
  sijati/posijati: mržnja panika razdor smrt strah sumnja
  praviti/napraviti: nered problem šteta
event_nouns: agonija aplauz argument bankrot bijeg blokada bojazan bojkot boravak bombardiranje čekanje
  čežnja čišćenje čitanje čuđenje deportacija diskriminacija diskusija djelovanje dobrodošlica doček događaj
  dokazivanje dolazak dopuna dostignuće doživljaj druženje eksplozija epidemija financiranje frustracija
  glad gostovanje gradnja gađenje hapšenje hodanje imenovanje implementacija incident inflacija integracija
  interpretacija intervencija investicija iseljavanje isključenje iskorištavanje ispovijed istup izazov
  izdvajanje izgradnja izlazak izlječenje izručenje izrada izum izvedba jačanje kajanje kampiranje kašnjenje
  kazivanje klevetanje kleveta koordinacija korištenje korupcija kretanje krijumčarenje kršenje krvarenje
  kupanje laž liberalizacija lobiranje lov ljubomora ljutnja manipulacija migracija mirenje misao misija
  mobilizacija mučenje nadmetanje nadogradnja nagađanje najam najava napredovanje naplata naručivanje
  narudžba nastanak nastavak nastojanje natjecanje nemir nemoć nepovjerenje nesanica neslaganje nesporazum
  nesigurnost nestanak netrpeljivost nezaposlenost nostalgija obilježavanje objava obračunavanje obrada
  obraćanje obustava očaj očuvanje odbijanje odgoda odgoj odlazak odlučivanje odustajanje odsutnost oglašavanje
  ograničenje okupacija okupljanje oporavak oporezivanje opoziv opsada opsesija opstanak organiziranje
  osiguranje oslobađanje osnivanje osuda osvajanje osveta otkriće otkup otmica otplata otpuštanje otvaranje
  pisanje planiranje ples plivanje plovidba pljesak pobuna poboljšanje podizanje pogoršanje pohod pojava
  pokajanje pokretanje pomilovanje pomirenje ponašanje ponavljanje poništenje poplava porod poskupljenje
  posredovanje postignuće potpisivanje potraživanje potražnja povlačenje povrat povratak požar praćenje
  predaja predstavljanje predviđanje pregovaranje prekid prenamjena prepirka preseljenje preslagivanje
  prestanak pretpostavka preuzimanje prezir prijateljstvo prijam prijem prijevod prikupljanje prilagodba
  primjena prisila prisutnost pristupanje priključenje prodor produljenje progon proglašenje prolaz promatranje
  promidžba propast proslava proširenje protivljenje protjerivanje protunapad provedba provokacija pucnjava
  putovanje ranjavanje raskid raspad raspodjela rastanak rastava ratifikacija razaranje razmatranje razmišljanje
  razmjena razoružanje razrješenje razvitak razvod razvoj realizacija recesija regulacija revolucija rješavanje
  rođenje rušenje sabotaža samopouzdanje saslušanje selidba siromaštvo skandal slavlje smjena smijeh snimanje
  sniženje solidarnost spajanje spašavanje spavanje spremnost sprječavanje stabilnost stagnacija stradanje
  strast strepnja sudar sudjelovanje suđenje sučeljavanje suosjećanje suzbijanje svjedočenje šala širenje
  školovanje štednja šutnja tjeskoba tolerancija traganje traženje trčanje trgovanje trovanje trudnoća
  tučnjava turneja ucjena učenje udruživanje ugovaranje ujedinjenje ukidanje uklanjanje ulazak umirovljenje
  unapređenje uništenje upad upotreba upravljanje uređenje urota usavršavanje usklađivanje ustanak usvajanje
  utrka utvrđivanje uvođenje uvoz uzbuđenje uzgoj uzdah uznemiravanje vjenčanje vjernost vladavina vožnja
  zabava zaduženje zaduživanje zagađenje zahvalnost zalaganje zanemarivanje zapljena zapošljavanje zaraza
  zasjeda zastoj zatvaranje zavist zavjera zbrinjavanje zdravlje žaljenje žalost žeđ ažuriranje angažiranje
  apatija bavljenje bdijenje bušenje ciklus demokratizacija deponiranje diferencijacija djelokrug dodjela
  dojenje donošenje dorada dovršetak dramatizacija eliminacija eskalacija formiranje formulacija funkcioniranje
  gledanje globalizacija grijanje informiranje investiranje ispraćaj ispunjavanje ispunjenje istek izazivanje
  izgaranje izgred izdavanje izmišljanje iznajmljivanje izolacija izvješćivanje izvršenje kažnjavanje
  komuniciranje konstatacija kreditiranje kupovanje lansiranje lažiranje lutanje mobing nametanje napuštanje
  naplaćivanje nedolazak nenasilje obavljanje oblikovanje obnašanje obogaćivanje odobravanje određivanje
  odricanje oduzimanje održanje okončanje optimizam osnutak ostvarenje ostvarivanje otklanjanje otkrivanje
  otvorenje paljenje participacija plač plagiranje podnošenje poduzimanje pohađanje pohrana pojačanje
  pomicanje popravljanje poštivanje postizanje postojanje postupanje poticanje povezivanje pranje predanost
  predlaganje predsjedanje predsjedavanje pregledavanje pretraživanje pretvaranje previranje približavanje
  pridruživanje prikazivanje primanje primitak privlačenje priznavanje pročišćavanje promicanje pronalazak
  pronalaženje prosperitet provođenje prozivka pružanje raščišćavanje raspisivanje rasplet raspolaganje
  raspoloženje razgledavanje reguliranje restrikcija saniranje skijanje slanje spremanje stabilizacija
  strahovanje stupanje stvaranje suparništvo suzdržanost suživot terorizam transport trošenje ubijanje
  uključenje unaprjeđenje upoznavanje upućivanje urušavanje uspostava uvrštavanje vođenje zaborav zaustavljanje
  zastrašivanje zbivanje događanje zajedništvo abdikacija adopcija akreditacija akvizicija amnestija amputacija
  aneksija arbitraža asimilacija deeskalacija degradacija devalvacija digitalizacija emigracija ekshumacija
  eksploatacija improvizacija inauguracija izgon iznuda kapitulacija kompenzacija konfiskacija konfrontacija
  meditacija medijacija naoružavanje odmazda odron opraštanje oproštaj otcjepljenje podmićivanje pogubljenje
  pokop posvojenje potjera povreda prebrojavanje prelet premještaj preodgoj presretanje prisluškivanje
  privođenje raskol razdvajanje razgraničenje secesija špijunaža ukop ustoličenje zarobljavanje zastara
  zatočenje apstinencija automatizacija biranje blokiranje bodovanje brojanje crtanje cvatnja dahtanje
  darivanje dijeljenje disanje dobivanje dodavanje dogovaranje dopisivanje doseljavanje doziranje dozrijevanje
  dvoumljenje emitiranje evidentiranje fotografiranje gašenje gaženje glađenje gladovanje gomilanje gubljenje
  gušenje hlađenje hranjenje hvatanje ignoriranje igranje industrijalizacija inzistiranje ishođenje isključivanje
  ispaljivanje isticanje istjerivanje istrebljenje iščekivanje izbacivanje izbijanje izbjegavanje izdržavanje
  izjašnjavanje izjednačenje izlijevanje iznošenje izostanak izražavanje izricanje izumiranje izvođenje
  izvršavanje jedrenje kihanje klađenje klanje kockanje kolonizacija komentiranje kopanje kopiranje kreiranje
  kritiziranje kuhanje letenje licenciranje linč mijenjanje miješanje mirovanje moljenje nabavka nadgledanje
  nadziranje nagovaranje nagrađivanje napadanje narušavanje naseljavanje nasljeđivanje navijanje navodnjavanje
  negiranje negodovanje neizvjesnost nepoštivanje neplaćanje normalizacija nošenje obećavanje obavještavanje
  obnavljanje obolijevanje obrazlaganje odbacivanje odgađanje odlaganje odljev odrastanje odstupanje odvajanje
  odvijanje ometanje omalovažavanje onečišćenje oplodnja opovrgavanje opremanje opskrba optimizacija opuštanje
  osnaživanje osporavanje osvješćivanje otežavanje otimanje otpis otuđenje ovjera oživljavanje parkiranje
  pjevanje podupiranje pojeftinjenje pokazivanje polaganje polazak polijetanje pomaganje poniranje poricanje
  posjedovanje posudba potapanje potkopavanje potvrđivanje povećavanje pozivanje prebacivanje preispitivanje
  prekoračenje prelazak premještanje premlaćivanje prenošenje prepoznavanje prerada preživljavanje prevođenje
  prihvaćanje prikrivanje prisvajanje procjenjivanje produženje propadanje prosvjedovanje prozivanje pušenje
  puštanje ratovanje razbijanje razilaženje raspuštanje recikliranje regrutacija reklamiranje rezanje
  ronjenje rukovanje rukovođenje sadnja sakupljanje sastajanje sastavljanje sazivanje sazrijevanje sječa
  skladištenje slabljenje slušanje smanjivanje smirivanje snižavanje starenje stjecanje subvencioniranje
  sufinanciranje suočavanje sviranje svrgavanje tiskanje ubrzanje ublažavanje ugrožavanje uključivanje
  umiranje uništavanje upletanje uplitanje urbanizacija uskraćivanje uspostavljanje uvažavanje uzimanje
  vaganje varanje vježbanje vraćanje vrijeđanje zadržavanje zagovaranje zagrijavanje zamrzavanje zaoštravanje
  zastupanje zatopljenje zauzimanje zbližavanje
other_nouns: čovjek ljudi dijete žena muškarac muž suprug supruga otac majka mama tata sin kći brat sestra
  roditelj baka djed dečko djevojka djevojčica dječak mladić gospodin gospođa prijatelj susjed gost obitelj
  predsjednik predsjednica premijer premijerka potpredsjednik ministar ministrica direktor čelnik vođa
  šef gradonačelnik župan zastupnik političar dužnosnik glasnogovornik veleposlanik tajnik član radnik
  zaposlenik službenik liječnik pacijent učitelj učenik student profesor stručnjak analitičar znanstvenik
  novinar pisac autor umjetnik glumac pjevač redatelj trener igrač sportaš vozač putnik turist policajac
  vojnik general sudac odvjetnik tužitelj svjedok vlasnik dioničar ulagač investitor poduzetnik proizvođač
  kupac potrošač korisnik klijent čitatelj gledatelj posjetitelj stanovnik građanin birač kandidat kralj
  bog svećenik osoba predstavnik država vlada parlament sabor ministarstvo općina županija stranka koalicija
  oporba tvrtka poduzeće kompanija društvo banka burza fond škola sveučilište fakultet bolnica policija
  vojska crkva udruga sindikat klub ekipa momčad reprezentacija skupina grupa organizacija institucija
  zavod ured agencija komisija povjerenstvo odbor vijeće unija institut muzej kazalište knjižnica tvornica
  trgovina hotel restoran grad selo mjesto zemlja područje regija svijet ulica cesta autocesta trg most
  luka kuća stan soba kuhinja dvorana zgrada vrt park šuma polje planina brdo dolina rijeka jezero more
  otok obala granica nebo sunce zvijezda zrak voda vatra kamen pijesak snijeg kiša vjetar led drvo željezo
  zlato srebro staklo papir plastika ulje nafta plin benzin gorivo struja kruh meso mlijeko sir jaje šećer
  sol brašno juha voće povrće jabuka krumpir vino pivo kava čaj sok hrana piće lijek droga stablo cvijet
  list trava biljka životinja pas mačka konj krava ptica riba tijelo glava lice oko uho nos usta zub jezik
  kosa vrat rame ruka prst noga koljeno leđa srce koža krv kost stol stolica krevet ormar vrata prozor
  zid krov pod ključ nož tanjur čaša boca kutija torba odjeća haljina košulja hlače cipela auto automobil
  vozilo autobus kamion vlak zrakoplov avion brod bicikl motor stroj uređaj računalo telefon mobitel ekran
  kamera televizija radio internet alat oružje puška pištolj lopta knjiga novine časopis pismo slika fotografija
  film album pjesma roman članak stranica dokument kartica novac kuna euro dolar dionica milijun milijarda
  postotak metar kilometar kilogram litra tona broj dio polovica trećina komad kraj početak sredina rub
  vrh dno godina mjesec tjedan dan sat minuta sekunda trenutak vrijeme jutro večer noć stoljeće desetljeće
  razdoblje tromjesečje sezona proljeće ljeto jesen zima ponedjeljak utorak srijeda četvrtak petak subota
  nedjelja siječanj veljača ožujak travanj svibanj lipanj srpanj kolovoz rujan listopad studeni prosinac
  stvar predmet proizvod roba materijal boja ime prostor točka tržište sektor admiral agnostik aktivist
  ambalaža anđeo aplikacija apostol arhitekt arhiv astronaut ateist atentator azilant bager balkon banda
  bankar baraka barel baterija bazen bend biser biskup blagajna blato blog bloger bomba braća branitelj
  brodogradilište bubanj bunker car cent centar cijev civil crpka časnik čelik čuvar datoteka davatelj
  delegacija demokrat diktator dimnjak dinar dinastija dirigent disk dizajner djeca djelatnik dobitnik
  doktor dom domaćin dvorac dvorište dužnik ekolog ekonomist elektrana emigrant entitet eurozona federacija
  fotograf funta galeb garda generacija generator gimnazija gitara glasač glazbenik gljiva glumica gnojivo
  govornik gradilište gram granata grb guma gumb guverner hardver hektar hodnik huligan imigrant inč instruktor
  intelektualac inženjer ispitanik istok istraživač izaslanik izaslanstvo izbjeglica izdavač izvođač izvoznik
  jahta jedinica jetra jug kamp kanal kapela kat kiosk kisik klavir klinika knjižara kolega kombi komentator
  kontinent konzorcij konzultant koridor korporacija kraljica kriminalac kritičar križ kukuruz kum kvartal
  laboratorij lanac laptop liga lokacija mač magazin majstor manjina mapa marka maslina medalja medij
  menadžer metal miš mještanin mornarica mreža nacija naftovod nakladnik namirnica narod naručitelj naselje
  nastavnik navijač načelnik nekretnina nogometaš novinarka objekt oblak obrtnik odjel ogledalo ogranak
  operater oprema organ organizator orkestar osnivač osoblje otpad paket palača papa partner patrijarh
  pisač pjesnik pjevačica plakat plaža ploča počinitelj podrum podružnica pojedinac pokrajina polaznik
  pomoćnik portal poslodavac poslovnica poslužitelj postaja postrojba postrojenje povjerenik pozornica
  preglednik prijestolnica princ princeza pripadnik procesor prodavaonica producent prolaznik promatrač
  prometnica prostorija prosvjednik protivnik pruga prvak psiholog publika pumpa putovnica rafinerija
  raketa ravnatelj ravnateljica redakcija rektor republika ribar rudnik ruža satelit savjetnik senat senzor
  server sirovina sjedalo sjedište sjever skladatelj sladoled softver spomenik sponzor stadion stanar
  stanica stanovništvo starac stožer sudionik suigrač suradnik svemir svetac svetište tablet tableta tajništvo
  tenk terasa teren teritorij terminal terorist trgovac udžbenik umirovljenik urednik ustanova uvoznik
  vatrogasac veleposlanstvo veteran vijećnik vikend vjernik voditelj voditeljica zaklada zaljev zamjenik
  zapad zapovjednik zaslon zastava zatvorenik zemljište zona župa
