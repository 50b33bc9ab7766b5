# Model-labelled: written from knowledge of the language and lists of frequent lemmas, without consulting any annotation.
# docs/lexicon.md explains each key.
light_verbs: mieć prowadzić dokonać dokonywać podjąć podejmować przeprowadzić przeprowadzać udzielić udzielać
  wykonać wykonywać odnieść odnosić ponieść ponosić pełnić złożyć składać wydać wydawać zrobić robić popełnić
  popełniać odbyć odbywać doznać doznawać sprawować odegrać odgrywać rozegrać rozgrywać ulec ulegać zawrzeć
  zawierać wygłosić wygłaszać toczyć stoczyć wywrzeć wywierać zadać zadawać czynić poczynić dać dawać
  wziąć brać posiadać żywić odczuwać uprawiać przejść przechodzić cieszyć oddać
usually:
  mieć: ambicja chęć dostęp doświadczenie dyżur intencja kontakt kontrola kłopot marzenie możliwość nadzieja
    obawa obowiązek ochota odwaga okazja operacja pech pewność plan poczucie podejrzenie pogląd pomysł
    poparcie potrzeba prawo pretensja problem przeczucie przekonanie przewaga romans sen skłonność szacunek
    szansa tendencja trudność umiejętność uprawnienie wiedza wpływ wrażenie wypadek wątpliwość władza
    zamiar zastosowanie zastrzeżenie zaufanie zawał zdolność znaczenie zwyczaj świadomość żal
  prowadzić: agitacja akcja analiza badanie budowa czynność debata dialog dochodzenie dyskusja działalność
    działanie eksperyment gra głodówka handel inwestycja kampania konsultacja kontrola korespondencja
    nabór nadzór negocjacja obserwacja operacja ostrzał pertraktacja polityka postępowanie poszukiwanie
    pościg praca produkcja protest przygotowanie rekrutacja remont rokowania rokowanie rozmowa rozważanie
    skup sprzedaż spór szkolenie terapia walka wojna współpraca wykład zajęcia zbiórka śledztwo życie
  dokonać/dokonywać: aborcja analiza atak czyn egzekucja gwałt interpretacja kontrola korekta kradzież
    modernizacja modyfikacja mord morderstwo napad naprawa nowelizacja obliczenie ocena odbiór odkrycie
    oględziny operacja oszustwo otwarcie podsumowanie podział pomiar porównanie przegląd przelew przestępstwo
    przeszukanie płatność reforma rejestracja rezerwacja rozbój rozliczenie selekcja sprzedaż transakcja
    ustalenie weryfikacja wpis wpłata wybór wycena wymiana wypłata włamanie zabójstwo zakup zamach zatrzymanie
    zbrodnia zgłoszenie zmiana zniszczenie
  podjąć/podejmować: akcja czynność decyzja działanie interwencja krok próba ryzyko staranie uchwała walka
    wysiłek zobowiązanie
  przeprowadzić/przeprowadzać: akcja analiza ankieta atak badanie dochodzenie doświadczenie eksperyment
    ewakuacja głosowanie inspekcja inwentaryzacja kampania konsultacja kontrola modernizacja nalot ocena
    oględziny operacja pomiar postępowanie prywatyzacja próba referendum reforma remont restrukturyzacja
    rewizja rozmowa sekcja sondaż szkolenie test transakcja weryfikacja wybory wywiad zabieg zamach zbiórka
    zmiana ćwiczenie śledztwo
  udzielić/udzielać: błogosławieństwo gwarancja informacja kredyt lekcja nagana odpowiedź pomoc poparcie
    porada pozwolenie pożyczka rada upomnienie wskazówka wsparcie wyjaśnienie wywiad zezwolenie zgoda
  wykonać/wykonywać: analiza badanie czynność gest lot manewr naprawa obliczenie obrót operacja pomiar
    praca remont ruch rzut skok test usługa zabieg zadanie ćwiczenie
  odnieść/odnosić: kontuzja korzyść obrażenie rana sukces triumf wrażenie zwycięstwo
  ponieść/ponosić: kara klęska koszt odpowiedzialność porażka ryzyko strata szkoda wina śmierć
  pełnić: dyżur funkcja misja obowiązek posługa rola straż służba warta
  złożyć/składać: deklaracja gratulacja hołd kondolencje obietnica odwołanie oferta oświadczenie podpis
    podziękowanie propozycja protest przysięga rezygnacja skarga wizyta wniosek wyjaśnienie zamówienie
    zawiadomienie zażalenie zeznanie ślubowanie życzenia życzenie
  wydać/wydawać: decyzja nakaz okrzyk opinia orzeczenie oświadczenie polecenie postanowienie pozwolenie
    rozkaz wyrok zakaz zezwolenie zgoda
  zrobić/robić: analiza awantura badanie błąd kariera krok krzywda operacja postęp pranie przerwa przysługa
    remont ruch unik wyrzut zakup zakupy zastrzyk
  popełnić/popełniać: błąd czyn faul gafa grzech kradzież morderstwo nadużycie oszustwo plagiat pomyłka
    przestępstwo samobójstwo wykroczenie zabójstwo zbrodnia
  odbyć/odbywać: kara lot narada pielgrzymka podróż praktyka rejs rozmowa spotkanie staż stosunek szkolenie
    służba wizyta
  doznać/doznawać: kontuzja krzywda obrażenie olśnienie poparzenie porażka szok udar upokorzenie uraz
    uszczerbek wstrząs wstrząśnienie złamanie
  sprawować: funkcja kontrola nadzór opieka patronat piecza rząd rządy władza
  odegrać/odgrywać/grać: rola
  rozegrać/rozgrywać: mecz partia pojedynek spotkanie
  ulec/ulegać: awaria likwidacja pogorszenie poprawa uszkodzenie wypadek zmiana zniszczenie
  zawrzeć/zawierać: małżeństwo porozumienie transakcja ugoda umowa
  wygłosić/wygłaszać: homilia kazanie mowa odczyt przemówienie referat wykład
  toczyć: bitwa bój dyskusja pojedynek rozmowa spór walka wojna
  stoczyć: bitwa bój pojedynek spór walka wojna
  wywrzeć/wywierać: nacisk presja wpływ
  zadać/zadawać: cios pytanie
  czynić/poczynić: postęp przygotowanie staranie wysiłek
  dać/dawać: koncert obietnica odpowiedź
  wziąć/brać: kąpiel odwet prysznic udział ślub
  posiadać: doświadczenie prawo umiejętność uprawnienie wiedza zdolność
  żywić: nadzieja niechęć obawa przekonanie uczucie uraza
  oddać/oddawać: cześć hołd przysługa skok strzał
  przejść/przechodzić: metamorfoza operacja szkolenie zabieg zawał
  postawić/stawiać: diagnoza opór pytanie zarzut
  cieszyć: poparcie popularność powodzenie szacunek uznanie zainteresowanie zaufanie
  świadczyć: pomoc usługa
  wyrządzić/wyrządzać: krzywda szkoda
  uprawiać: seks sport
  wnieść/wnosić: apelacja oskarżenie skarga sprzeciw
  odprawić/odprawiać: modły msza nabożeństwo
  nieść: pomoc
  wieść: spór życie żywot
  przypuścić/przypuszczać: atak szturm
  darzyć: sympatia szacunek zaufanie
  spełniać: funkcja rola
  powziąć: decyzja
  osiągnąć/osiągać: sukces
  wyświadczyć/wyświadczać: przysługa
pairs:
  mieć: akceptacja alergia apetyt aprobata aspiracja astma atak autonomia autorytet awaria awersja baczenie
    badanie ból cecha cel charakter choroba cierpliwość ciąża cukrzyca czelność dar debiut decyzja deficyt
    depresja determinacja dochód dolegliwość dorobek dowolność dreszcz duszność dylemat dystans działanie
    dług egzamin fart frajda funkcja gorączka grypa gwarancja halucynacja hipoteza humor idea immunitet
    infekcja interes intuicja jasność kac kaszel katar kolizja kompetencja kompleks koncepcja koncert
    koncesja kondycja konferencja konflikt konsekwencja kontuzja korzyść koszmar krwotok kryzys kwalifikacja
    kłótnia lekcja litość lęk mdłości mecz misja moc monopol motyw motywacja myśl nadciśnienie nadzór
    nakaz napad narada nastawienie nastrój następstwo nawyk nałóg niechęć niedobór niefart niezależność
    obiekcja objaw obrażenie obrót obsesja obycie ochrona oczekiwanie odbicie odczucie odczyt oddziaływanie
    odniesienie odporność odpowiedzialność odpowiedź odruch odzwierciedlenie oferta ogląd ograniczenie
    oparcie opieka opinia opór opóźnienie orientacja osiągnięcie panowanie pasja passa perspektywa pełnomocnictwo
    piecza pierwszeństwo pochodzenie podejście podstawa podziw pogarda pojęcie pokaz pokrycie pokusa polecenie
    pomoc popularność porachunek porozumienie posiedzenie postulat postój posłuch potencjał powikłanie
    powiązanie powodzenie powód pozwolenie połączenie pożytek pragnienie praktyka predyspozycja preferencja
    premiera prestiż pretekst priorytet proces propozycja prośba przebieg przemyślenie przeprawa przerwa
    przeszczep przesłanka przeznaczenie przełożenie przeżycie przychód przygoda przyjemność przypadłość
    przywidzenie przywilej przyzwolenie przyzwyczajenie próba pytanie radość rana randka refleksja relacja
    renoma reputacja respekt rezerwacja rola roszczenie rozeznanie rozkaz rozmowa rozprawa rozterka samopoczucie
    satysfakcja schorzenie scysja seks sens sentyment sesja siła skojarzenie skrupuł skurcz skuteczność
    skutek smykałka sposobność spostrzeżenie spotkanie sprzeczka spór spóźnienie staż stosunek stosunki
    strach strata strategia styczność stłuczka sugestia sukces swoboda sympatia szczęście słabość sława
    służba talent teoria trema trening tupet ubaw ubezpieczenie uciecha uczucie uczulenie udar udział
    układ ulga upodobanie upoważnienie uprzedzenie uraz uraza usprawiedliwienie uwaga uzasadnienie uznanie
    wada wahanie wartość wesele wgląd wiara widzenie wina wizja wizyta więź wkład wola wolność wpadka
    wprawa wsparcie wspomnienie współczucie wstrząs wstrząśnienie wstręt wybór wyczucie wydatek wydźwięk
    wykształcenie wykład wylew wymaganie wymóg wyobrażenie wyrok wyrzut wystawa wystąpienie występ wytrzymałość
    wytłumaczenie wzięcie właściwość zabawa zabezpieczenie zabieg zaburzenie zacięcie zadanie zadłużenie
    zahamowanie zainteresowanie zajęcia zakaz zaległość zaleta zamiłowanie zamysł zamówienie zanik zapalenie
    zapał zapaść zapotrzebowanie zaproszenie zarzut zasięg zaszczyt zasługa zatarg zawrót załamanie założenie
    zdanie zebranie zezwolenie zgoda zlecenie zmartwienie znajomość zniżka zobowiązanie zrozumienie zwierzchnictwo
    związek zwolnienie zysk złamanie złudzenie łatwość łączność ślub śmiałość życzenie żądanie
  prowadzić: ankieta atak audyt aukcja batalia biznes blokada bojkot bój chów diagnostyka dociekanie dokumentacja
    doradztwo doświadczenie dystrybucja dywersja edukacja egzekucja egzystencja ekspansja eksploatacja
    eksploracja eksport ewakuacja ewangelizacja ewidencja gospodarka hodowla import inspekcja interes
    inwentaryzacja inwigilacja katecheza konserwacja konwersacja krucjata księgowość kształcenie kurs
    kwesta leczenie lekcja licytacja likwidacja lobbing lustracja manifestacja marketing mediacja misja
    modernizacja modlitwa monitoring nabożeństwo naprawa narada narracja nasłuch natarcie nauczanie nauka
    oblężenie obrady obrona obrót obsługa obława ocena odbudowa odstrzał odwiert odzysk ofensywa ogień
    okupacja penetracja pertraktacje pikieta podsłuch pogawędka polemika polowanie pomiar poradnictwo
    posiedzenie połów praktyka proceder proces profilaktyka promocja propaganda prywatyzacja przebudowa
    przegląd przesłuchanie przetarg przewóz próba rachunkowość reanimacja reforma rehabilitacja rejestracja
    rekolekcje renowacja restrukturyzacja robota rozbiórka rozbudowa rozgrywka rozpoznanie rozprawa rywalizacja
    segregacja selekcja seminarium sondaż spis spotkanie sprawa staranie statystyka strajk studium szczepienie
    test transmisja trening uprawa usługa warsztat weryfikacja wiercenie windykacja wycinka wydobycie
    wykopaliska wykopalisko wymiana wyrąb wywiad wywód wyścig zajęcie zapis zbiór zebranie zwiad ćwiczenie
    żywot
  dokonać/dokonywać: adaptacja agresja akt aktualizacja amputacja aneksja aresztowanie badanie bilans
    cięcie cud czystka darowizna defraudacja dewastacja diagnoza ekshumacja eutanazja fałszerstwo fuzja
    grabież identyfikacja inspekcja instalacja interwencja inwazja inwentaryzacja inwestycja kalkulacja
    klasyfikacja konfiskata konsekracja kwalifikacja likwidacja ludobójstwo lustracja malwersacja manipulacja
    masakra montaż nabycie nadużycie najazd nalot napaść naruszenie nominacja obniżka obserwacja odbudowa
    odczyt odpis odprawa odsłonięcie opis opłata ostrzał oszacowanie pacyfikacja pobicie podpalenie podwyżka
    pogrom poprawka porwanie postęp potrącenie połączenie poświęcenie prezentacja profanacja prywatyzacja
    przebudowa przejęcie przekształcenie przekład przemiana przeniesienie przesunięcie przeszczep przewartościowanie
    przewrót przełom przydział przywłaszczenie próba rabunek rachunek redukcja regulacja rekonstrukcja
    remont renowacja reorganizacja restrukturyzacja rewizja rewolucja roszada rozbiór rozbiórka rozbudowa
    rozdział rozpoznanie rozróżnienie rozstrzygnięcie rzeź sabotaż samobójstwo samospalenie samosąd sekcja
    skok skrót spis sprawdzenie spłata synteza szacunek transfer transformacja tłumaczenie uogólnienie
    uproszczenie uprowadzenie uzgodnienie uzupełnienie waloryzacja wyczyn wykup wykładnia wyliczenie wymuszenie
    wynalazek wyłom wyłudzenie zabieg zabór zajęcie zamiana zamówienie zapis zapłata zawiadomienie zdrada
    zemsta zestawienie zwrot
  podjąć/podejmować: analiza atak badanie budowa debata dialog dochodzenie dyskusja działalność funkcja
    gra głodówka inicjatywa inwestycja kampania konsultacja kontakt kontrola leczenie mediacja misja negocjacja
    obowiązek obrona odpowiedzialność ofensywa operacja podróż polemika postanowienie postępowanie poszukiwanie
    pościg praca produkcja protest przedsięwzięcie przygotowanie reanimacja refleksja reforma rokowania
    rola rozmowa rozstrzygnięcie rozważanie rywalizacja strajk służba terapia trening trud ucieczka współpraca
    wybór wyprawa wyzwanie wędrówka zabieg zadanie zamiar śledztwo środek
  przeprowadzić/przeprowadzać: aborcja amputacja audyt aukcja autopsja blokada czynność czystka debata
    deratyzacja desant dezynfekcja diagnostyka diagnoza dowód dyskusja działanie egzamin egzekucja ekshumacja
    eksmisja ekspertyza eliminacja emisja fuzja instruktaż interwencja inwazja inwestycja kalkulacja komercjalizacja
    konfrontacja konkurs konserwacja kontra kontratak kurs kwalifikacja kwesta lekcja licytacja likwidacja
    losowanie lustracja manewr mediacja mobilizacja nabór naprawa natarcie negocjacja obdukcja obliczenie
    obserwacja obława ofensywa plebiscyt podział pogadanka pokaz porównanie praca prawybory prelekcja
    prezentacja procedura proces protest przebudowa przegląd przeszczep przeszukanie przesłuchanie przetarg
    przewrót reanimacja rekonstrukcja rekrutacja renowacja reorganizacja rewolucja rozbiórka rozpoznanie
    rozumowanie rozwód selekcja sonda spis sprawdzian sprzedaż strajk symulacja szczepienie szturm transmisja
    transplantacja trening turniej warsztat wizja wycena wymiana zajęcia zawody
  udzielić/udzielać: absolutorium akceptacja aprobata audiencja azyl bonifikata chrzest dofinansowanie
    dotacja dyspensa gościna instrukcja instruktaż komentarz komunia koncesja konsultacja korepetycja
    licencja namaszczenie napomnienie nauka objaśnienie ochrona ostrzeżenie pełnomocnictwo pochwała podpowiedź
    poręczenie pouczenie przestroga przyzwolenie rabat rekomendacja reprymenda rozgrzeszenie rękojmia
    sakrament schronienie subwencja ulga upoważnienie upust urlop wotum wypowiedź zabezpieczenie zamówienie
    zapewnienie zapomoga zniżka ślub świadczenie święcenie
  wykonać/wykonywać: akrobacja atak doświadczenie działalność działanie egzekucja ekspertyza eksperyment
    ewolucja funkcja inwentaryzacja konserwacja kontrola krok kurs lądowanie masaż modernizacja montaż
    nadzór nawrót obowiązek ocena odwiert okrążenie pchnięcie piruet podanie podskok pompka połączenie
    przegląd przelew przelot przeszczep przewrót prześwietlenie przysiad próba reanimacja renowacja robota
    salto sekcja serwis skręt skłon strzał symulacja szczepienie taniec telefon transakcja uderzenie ukłon
    unik wiercenie wycena wysiłek władza wślizg zagranie zamach zastrzyk zawód zdjęcie zwrot
  odnieść/odnosić: porażka pożytek skutek szkoda tryumf uraz wygrana
  ponieść/ponosić: ciężar fiasko konsekwencja krzywda męczeństwo nakład obrażenie odpłatność ofiara opłata
    przegrana trud uszczerbek wydatek
  pełnić: godność mandat nadzór opieka patrol piecza urząd wachta władza zadanie
  złożyć/składać: apelacja doniesienie donos dymisja dyspozycja gratulacje interpelacja kasacja meldunek
    ofiara petycja pocałunek podanie pokłon poprawka postulat pozew prośba przeprosiny przyrzeczenie raport
    reklamacja relacja rewizja rewizyta samokrytyka sprawozdanie sprzeciw ukłon uszanowanie weto wotum
    wypowiedzenie wyraz wyznanie zapewnienie zapytanie zastrzeżenie zgłoszenie zlecenie zobowiązanie ślub
    świadectwo żądanie
  wydać/wydawać: apel bal bankiet dekret diagnoza dyspozycja dźwięk edykt ekspertyza instrukcja interpretacja
    jęk komenda komunikat koncesja krzyk ocena odezwa odgłos ostrzeżenie osąd pisk pomruk przyjęcie rekomendacja
    rozporządzenie rozstrzygnięcie ryk sąd uchwała upoważnienie werdykt westchnienie wrzask wytyczna zalecenie
    zarządzenie
  zrobić/robić: aborcja afera akcja aluzja ankieta atak bilans biznes czystka dowcip dygresja eksperyment
    fikołek gest grymas grzeczność głupstwo impreza interes inwentaryzacja inwestycja kalkulacja kawał
    kontrola korekta kurs lewatywa makijaż masaż nalot napad obchód obliczenie obrót odkrycie odpis okrążenie
    okład opatrunek oszczędność pauza plan podsumowanie pokaz pomiar pompka poprawka porządek porządki
    porównanie postój prezentacja propozycja przegląd przelew prześwietlenie przygotowanie przysiad próba
    psikus rachunek reforma rewizja rewolucja rezerwacja robota rozeznanie rozgrzewka rozpoznanie runda
    salto scena sekcja selekcja skok sondaż spacer spis test transakcja trening ukłon uprzejmość ustępstwo
    uwaga użytek wpis wycieczka wyjątek wykład wymówka wypad wysiłek wywiad włamanie zabieg zamach zamieszanie
    zarzut zastrzeżenie założenie zbiórka zebranie zmiana zwrot ćwiczenie świństwo żart
  popełnić/popełniać: cudzołóstwo delikt falstart fałszerstwo gwałt głupota głupstwo harakiri krzywoprzysięstwo
    lapsus ludobójstwo mord niedyskrecja nieostrożność nieprawidłowość nietakt niezręczność omyłka przewinienie
    rozbój szaleństwo uchybienie występek zaniedbanie zdrada świętokradztwo
  odbyć/odbywać: aplikacja debata dyskusja dyżur konferencja konsultacja kuracja kurs kwarantanna lekcja
    pogawędka pojedynek pokuta posiedzenie przechadzka przejażdżka przeszkolenie próba sesja spacer sparing
    spowiedź studia terapia tournée trening walka wycieczka wyprawa wyrok wędrówka zebranie ćwiczenie
  doznać/doznawać: atak ból cierpienie klęska krwotok niedotlenienie niepowodzenie objawienie odmrożenie
    oparzenie paraliż przemoc przyjemność przykrość pęknięcie radość rana rozczarowanie rozkosz skręcenie
    strata stłuczenie szkoda uczucie ulga uszkodzenie wrażenie wylew wzruszenie zapaść zatrucie zawał
    zawód załamanie zniewaga zwichnięcie
  sprawować: dowództwo dozór eucharystia kierownictwo kuratela liturgia mandat mecenat msza obowiązek
    ofiara posługa prezydencja przewodnictwo przywództwo urząd zarząd zwierzchnictwo
  rozegrać/rozgrywać: akcja baraż bitwa dogrywka finał konkurs półfinał rewanż runda set sparing turniej
    wyścig zawody
  zagrać: koncert mecz rola sparing
  ulec/ulegać: deformacja degradacja dewastacja erozja ewolucja katastrofa kontuzja korozja modyfikacja
    nasilenie obniżenie ograniczenie opóźnienie osłabienie panika podwyższenie podział pokusa poparzenie
    przedawnienie przedłużenie przekształcenie przemiana przeobrażenie przepadek przesunięcie przyspieszenie
    redukcja rozkład rozpad rozszerzenie rozwiązanie skażenie skrócenie spalenie stabilizacja umorzenie
    wahanie wpływ wrażenie wydłużenie wzmocnienie zachwianie zagłada zahamowanie zakażenie zakłócenie
    zanieczyszczenie zanik zaostrzenie zatarcie zatrucie zawieszenie załamanie zmniejszenie zwiększenie
    złagodzenie złamanie złudzenie
  zawrzeć/zawierać: koalicja kompromis konkordat kontrakt pakt pokój przyjaźń przymierze rozejm sojusz
    traktat układ zakład znajomość związek ślub
  wygłosić/wygłaszać: apel deklaracja expose exposé formuła komentarz laudacja monolog opinia orędzie
    oświadczenie pochwała pogadanka pogląd prelekcja przemowa sąd teza toast tyrada uwaga
  toczyć: batalia debata gra negocjacja polemika rokowania rywalizacja zmaganie
  stoczyć: batalia dyskusja rozmowa
  wywrzeć/wywierać: oddziaływanie wrażenie zemsta
  zadać/zadawać: gwałt kopnięcie pchnięcie trud uderzenie
  czynić/poczynić: aluzja gest inwestycja krok obietnica obserwacja odkrycie oszczędność plan próba spostrzeżenie
    ustalenie ustępstwo uwaga użytek wyjątek wyrzut wyznanie zabieg zakup zarzut zastrzeżenie założenie
    zmiana
  uczynić: gest inwestycja krok obserwacja oszczędność postęp przygotowanie próba staranie ustalenie ustępstwo
    uwaga wyjątek wysiłek zakup zarzut zastrzeżenie założenie
  dać/dawać: buziak błogosławieństwo całus dowód gwarancja instrukcja klaps kopniak lekcja nur odpór oferta
    ogłoszenie ostrzeżenie pokaz polecenie pomoc poparcie popis pozwolenie propozycja przedstawienie przyrzeczenie
    przyzwolenie rada recital rozgrzeszenie rozkaz sus sygnał wskazówka wsparcie wykład wyraz występ zapewnienie
    zezwolenie zgoda zlecenie znak świadectwo
  wziąć/brać: dyżur korepetycja kredyt lekcja oddech odpowiedzialność pożyczka rewanż rozbieg rozpęd rozwód
    urlop wdech zakręt zamach zastępstwo
  posiadać: cecha charakter dostęp immunitet kompetencja koncesja kontrola kwalifikacja licencja moc monopol
    możliwość pełnomocnictwo poparcie pozwolenie predyspozycja przewaga przywilej status talent upoważnienie
    wada wartość wpływ wykształcenie władza właściwość zadłużenie zaległość zaleta zezwolenie zgoda znaczenie
    znajomość świadomość
  żywić: ambicja miłość nienawiść nieufność podejrzenie podziw pogarda pragnienie pretensja sentyment
    sympatia szacunek wdzięczność wiara wrogość wątpliwość zamiar zaufanie złudzenie żal
  czuć: ból chęć duma dyskomfort gniew gorycz głód litość lęk miłość niechęć niedosyt nienawiść niepokój
    obawa obrzydzenie odpowiedzialność odraza pociąg pogarda potrzeba pragnienie presja przyjemność radość
    respekt rozczarowanie satysfakcja smutek strach sympatia szacunek tęsknota ulga uraza wdzięczność
    więź wstręt wstyd wyrzut zazdrość zmęczenie złość żal
  poczuć/odczuwać: ból chęć duma dyskomfort gniew głód lęk miłość niechęć niedosyt nienawiść niepokój
    obawa obrzydzenie odraza potrzeba pragnienie presja przyjemność radość respekt rozczarowanie satysfakcja
    smutek strach sympatia tęsknota ulga wdzięczność wstręt wstyd zazdrość zmęczenie złość żal
  odczuć: ból duma głód lęk niechęć niedosyt niepokój potrzeba radość respekt satysfakcja smutek strach
    sympatia ulga wstyd zmęczenie złość żal
  uprawiać: agitacja demagogia działalność gimnastyka hazard jogging krytyka kult lobbing miłość nierząd
    polityka praktyka proceder propaganda prostytucja turystyka wspinaczka żebractwo żeglarstwo
  oddać/oddawać: głos honor pokłon rzut salwa usługa
  przejść/przechodzić: badanie chemioterapia choroba egzamin ewolucja grypa infekcja kontrola kryzys kuracja
    kurs kwarantanna leczenie lustracja modernizacja odprawa przebudowa przegląd przemiana przeobrażenie
    przeszczep przeszkolenie próba rehabilitacja remont renowacja reorganizacja restrukturyzacja terapia
    test transformacja trening udar weryfikacja wylew zapalenie załamanie zmiana
  przeżyć/przeżywać: boom depresja dramat emocja fascynacja koszmar kryzys kłopot męka oblężenie przygoda
    radość regres renesans romans rozczarowanie rozkwit rozterka rozwój stres szok tragedia trauma trudność
    upokorzenie wstrząs wzruszenie zapaść zawód załamanie
  postawić/stawiać: cel hipoteza krok oskarżenie postulat prognoza teza ultimatum warunek weto wniosek
    wymaganie wymóg zadanie żądanie
  otrzymać/otrzymywać: awans cios dofinansowanie gwarancja kara kredyt nagana nakaz nominacja obietnica
    odpowiedź oferta ostrzeżenie pochwała polecenie pomoc poparcie pozwolenie pożyczka propozycja rada
    rozkaz upomnienie wezwanie wsparcie wyrok zakaz zapewnienie zaproszenie zezwolenie zgoda zlecenie
  dostać/dostawać: atak awans cios dofinansowanie drgawka gorączka gwarancja kara kredyt krwotok lanie
    nagana nakaz nominacja obietnica odpowiedź oferta ostrzeżenie pochwała podwyżka polecenie pomoc poparcie
    pozwolenie pożyczka propozycja rada rozkaz skurcz szał udar upomnienie wezwanie wsparcie wylew wyrok
    zadyszka zakaz zapalenie zapewnienie zaproszenie zawał zezwolenie zgoda zlecenie
  uzyskać/uzyskiwać: absolutorium akceptacja aprobata awans dochód dofinansowanie gwarancja korzyść kredyt
    odpowiedź pomoc poparcie pozwolenie przychód wsparcie zapewnienie zezwolenie zgoda zysk
  cieszyć: akceptacja autonomia autorytet estyma opinia poważanie prestiż przychylność przywilej renoma
    reputacja swoboda sympatia sława wolność względy wzięcie zdrowie życzliwość
  świadczyć: praca
  wnieść/wnosić: kasacja odwołanie opłata poprawka powództwo pozew protest prośba reklamacja rewizja uwaga
    wkład wniosek zarzut zastrzeżenie zażalenie
  dopuścić/dopuszczać: czyn fałszerstwo gwałt korupcja kradzież kłamstwo malwersacja manipulacja nadużycie
    naruszenie oszustwo plagiat przemoc przestępstwo uchybienie wykroczenie zabójstwo zaniechanie zaniedbanie
    zbrodnia zdrada
  wystąpić/występować: apel inicjatywa krytyka oferta oskarżenie postulat pozew propozycja prośba przemówienie
    roszczenie skarga wniosek zapytanie żądanie
  stosować/zastosować: dieta doping dyskryminacja kuracja leczenie manewr nacisk podstęp praktyka presja
    przemoc przymus represja sankcja szantaż taktyka terapia terror tortura zabieg
  odprawić/odprawiać: ceremonia czary egzorcyzm liturgia modlitwa obrzęd pokuta rekolekcje rytuał
  odmówić/odmawiać: modlitwa pacierz
  wymierzyć/wymierzać: chłosta cios kara kopniak policzek uderzenie
  nieść: ratunek wsparcie
  wieść: dyskusja dysputa egzystencja rozmowa
  wyciągnąć/wyciągać: wniosek
  rzucić/rzucać: groźba klątwa obelga oskarżenie podejrzenie propozycja przekleństwo pytanie spojrzenie
    uwaga wyzwanie
  przypuścić/przypuszczać: natarcie ofensywa
  wznieść: okrzyk toast
  wznosić: modlitwa modły okrzyk toast
  cierpieć: bezsenność bieda ból choroba depresja dolegliwość głód katusze męka niedostatek nędza prześladowanie
    schorzenie zaburzenie
  zaciągnąć/zaciągać: dług kredyt pożyczka zobowiązanie
  osiągnąć/osiągać: dochód kompromis korzyść porozumienie postęp przychód zwycięstwo zysk
  darzyć: miłość niechęć nienawiść podziw przyjaźń sentyment uczucie uznanie
  spełnić: funkcja posługa rola toast zadanie
  spełniać: posługa toast zadanie
  uiścić/uiszczać: opłata
  snuć: domysł intryga marzenie opowieść plan przypuszczenie refleksja rozważanie spekulacja wizja wspomnienie
  zmówić: modlitwa
  zanosić: modlitwa modły
  wysnuć/wysnuwać: przypuszczenie wniosek
  wysunąć/wysuwać: hipoteza oskarżenie postulat propozycja przypuszczenie roszczenie sugestia teza wniosek
    zarzut zastrzeżenie żądanie
  zgłosić/zgłaszać: poprawka postulat pretensja propozycja protest roszczenie sprzeciw uwaga weto wniosek
    zastrzeżenie
  skierować/kierować: apel groźba prośba pytanie skarga wniosek zapytanie zarzut
  wystosować: apel ostrzeżenie petycja protest prośba ultimatum zaproszenie
  pałać: chęć miłość niechęć nienawiść sympatia żądza
  wypełnić/wypełniać: funkcja misja obowiązek zadanie
  piastować: funkcja godność mandat stanowisko urząd
  dzierżyć: rządy władza
  powziąć: podejrzenie postanowienie uchwała wątpliwość zamiar
  przedsięwziąć: działanie krok próba wyprawa środek
  doświadczyć/doświadczać: ból cierpienie dyskryminacja krzywda przemoc prześladowanie trudność upokorzenie
  zaznać/zaznawać: bieda głód miłość porażka spokój szczęście
  poddać/poddawać: analiza badanie kontrola krytyka leczenie obróbka ocena operacja próba terapia tortura
    weryfikacja zabieg
  dysponować: doświadczenie możliwość poparcie przewaga siła uprawnienie wiedza władza
  nosić: zamiar żałoba
  pokładać: nadzieja ufność wiara zaufanie
  wiązać: nadzieja oczekiwanie plan
  rościć: prawo pretensja
  wykazać/wykazywać: aktywność inicjatywa odporność podobieństwo skłonność tendencja zainteresowanie zrozumienie
  przejawiać: aktywność inicjatywa skłonność tendencja zainteresowanie
  wyrazić/wyrażać: sprzeciw zgoda
  uciąć/ucinać: drzemka pogawędka
  zażyć/zażywać: kąpiel odpoczynek relaks ruch
  urządzić/urządzać: awantura demonstracja obława polowanie
  udać/udawać: pielgrzymka podróż spacer
  wyprowadzić/wyprowadzać: atak cios kontra
  pobierać: lekcja nauka
  zaliczyć/zaliczać: asysta debiut upadek wpadka występ
  zanotować/notować/odnotować: spadek strata wzrost zysk
  uknuć/knuć: intryga spisek
  płatać/spłatać: figiel psikus
  prawić: kazanie komplement
  zdać/zdawać: raport relacja sprawozdanie
  wyświadczyć/wyświadczać: grzeczność
  roztaczać/roztoczyć: nadzór opieka
  otaczać/otoczyć: opieka szacunek troska
  znaleźć/znajdować: odbicie odzwierciedlenie potwierdzenie uzasadnienie zastosowanie
sometimes:
  mieć: akredytacja angina audiencja awantura białaczka biegunka cesarka dieta dofinansowanie dyspozycja
    fantazja fobia głód inicjatywa inspiracja kaprys kredyt kuracja kwalifikacje lot mania migrena mniemanie
    nadwaga nadwyżka należność natchnienie niedosyt niedowaga niedowład niepewność nieporozumienie niepowodzenie
    nieprzyjemność niewydolność nowotwór obietnica obrzęk omam pobyt podobieństwo podróż pojedynek poparzenie
    poród postanowienie poszanowanie poważanie pożyczka prezentacja przeciwwskazanie przegląd przejście
    przemówienie przesyt przeszkolenie przesłuchanie przewinienie przeświadczenie przychylność przydział
    przygotowanie przypuszczenie recital rekomendacja remont skarga skierowanie sprawdzian sprawność stanowisko
    starcie start stres stłuczenie szkolenie terapia tolerancja tournée trauma uchybienie ufność upadek
    urojenie uszkodzenie walka wezwanie widok wierzytelność wrażliwość wskazanie wyjazd wywiad zachcianka
    zakażenie zalecenie zapatrywanie zapewnienie zarobek zatrucie zatrudnienie zdatność ćwiczenie żałoba
    żądza
  prowadzić: audycja bombardowanie ceremonia dostawa dysputa dzierżawa flirt głosowanie indoktrynacja
    intryga kalkulacja konkurs konsultacje kuracja kwerenda manewr nagonka negocjacje obliczenie obrada
    patrol pokaz prezentacja przemyt przerób przetwórstwo psychoterapia rekultywacja resocjalizacja rewitalizacja
    romans rozliczenie rozmyślanie rozumowanie sesja targ transport uroczystość utylizacja wynajem wyprzedaż
    zabieg
  dokonać/dokonywać: audyt charakterystyka denominacja deportacja dewaluacja dopłata doręczenie eksmisja
    ekspertyza emisja ewakuacja inauguracja ingerencja komercjalizacja konsolidacja konwersja kupno lincz
    nacjonalizacja nagranie odwet omówienie oznaczenie prognoza przedpłata przekazanie przeliczenie przemyt
    przeróbka przeszacowanie przesłuchanie ratyfikacja rozpatrzenie rozwiązanie rozłam skreślenie sprostowanie
    spustoszenie ulepszenie umorzenie usunięcie uszkodzenie wręczenie wykreślenie wykroczenie wywłaszczenie
    wyznanie wyłączenie zakupy zaliczenie zamknięcie zbycie
  podjąć/podejmować: eksperyment lot marsz modernizacja obserwacja odbudowa pogoń remont restrukturyzacja
    rezolucja ustalenie wyjazd
  przeprowadzić/przeprowadzać: biopsja bombardowanie budowa demonstracja denominacja deportacja ewaluacja
    konsolidacja korekta kuracja kwerenda leczenie modyfikacja nacjonalizacja napad narada nowelizacja
    odbudowa pacyfikacja pikieta rajd rehabilitacja rekonesans rewitalizacja rozbudowa rozliczenie rozprawa
    seminarium spotkanie sterylizacja terapia transfer transformacja wykład zebranie zwiad
  udzielić/udzielać: akredytacja autoryzacja głos odprawa odroczenie opieka opinia prolongata przebaczenie
    ratunek riposta sprostowanie wytyczna zaliczka
  wykonać/wykonywać: aborcja biopsja instalacja kara korekta mandat misja obchód oględziny polecenie przebudowa
    przejazd rozbiórka rozkaz służba transplantacja wykop wymach wymiana wyrok zjazd zlecenie
  odnieść/odnosić: poparzenie uszczerbek złamanie
  ponieść/ponosić: niepowodzenie sankcja
  złożyć/składać: apel obiekcja powinszowanie powództwo przeproszenie uzupełnienie votum zapis zaproszenie
    śluby
  zrobić/robić: doświadczenie drzemka ekspertyza hałas kąpiel naprawa nawrót niespodzianka objazd obława
    ocena piruet podwyżka powtórka przedstawienie przemeblowanie przeprowadzka przeszczep przeszukanie
    przyjęcie przykrość przystanek rekonesans skandal skłon spotkanie sprawdzian symulacja szkolenie wdech
    wpłata wybór wycena wydech wymiana zamówienie zasadzka
  odbyć/odbywać: audiencja ekspedycja kąpiel leczenie marsz mecz obchód patrol przejazd rehabilitacja
    seans wyjazd
  doznać/doznawać: kalectwo lęk naderwanie niesprawiedliwość pomoc poniżenie przeciążenie szczęście wstyd
    zerwanie zranienie
  przeżyć/przeżywać: ból cierpienie katusze klęska lęk miłość męczarnia niepokój odrodzenie porażka problem
    przemiana strach uniesienie upadek
  przejść/przechodzić: amputacja detoks kwalifikacja przesłuchanie radioterapia reforma rewolucja selekcja
    transplantacja
  ulec/ulegać: namowa odwrócenie podwojenie polepszenie poszerzenie presja przerwanie rozbicie rozproszenie
    spowolnienie utrata wyczerpanie zalanie zawalenie zawężenie zerwanie zużycie zwichnięcie
  dać/dawać: dyspozycja komenda kredyt krok nagana objaśnienie pełnomocnictwo pochwała pożyczka reprymenda
    ultimatum upoważnienie wyjaśnienie
  czuć/poczuć/odczuwać/odczuć: niepewność niesmak ochota osamotnienie podniecenie podziw przerażenie współczucie
    zadowolenie zażenowanie znużenie
  okazać/okazywać: pomoc szacunek wdzięczność wsparcie zainteresowanie zaufanie
  czynić/poczynić/uczynić: krzywda propozycja ruch sugestia szkoda ukłon wybór zakupy zapis ślub
  stosować/zastosować: areszt blokada cenzura groźba kara profilaktyka ulga
  dopuścić/dopuszczać: faul morderstwo napad napaść nieprawidłowość pobicie przewinienie rozbój występek
    zniewaga
  wystąpić/występować: koncert protest referat sugestia wykład zarzut
  podnieść/podnosić: alarm bunt krzyk protest zarzut
  toczyć: dialog dysputa kampania postępowanie proces
  uprawiać: dywersja handel krytykanctwo lichwa manipulacja szantaż
  posiadać: akredytacja atest dług informacja kwalifikacje poczucie przygotowanie skłonność zastosowanie
    zaufanie zobowiązanie
  żywić: awersja cześć odraza przeświadczenie przypuszczenie respekt
  czerpać: inspiracja korzyść przyjemność radość satysfakcja zysk
  pełnić: dozór praca rządy
  sprawować: nabożeństwo obrzęd rola sakrament służba
rarely:
  mieć: adres alternatywa argument bilet biuro brat broń budowa budżet cena chwila czas córka dana dokument
    dom dowód droga dziecko dzień długość emerytura etat firma forma fundusz godzina gość granica historia
    imię kapitał karta klient kolega kolor komputer koniec konkurencja kontrakt kształt licencja lista
    majątek mandat materiał matka metoda mieszkanie minuta mąż nazwa nazwisko numer obywatelstwo odpowiednik
    ojciec opcja oszczędność papier paszport pensja pieniądz początek postać powierzchnia poziom pozycja
    praca pracownik program projekt przeciwnik przeszłość przyjaciel przykład przyszłość punkt rekord
    robota rodzina rok rozmiar rzecz samochód sezon siedziba sklep skład sposób sprawa status struktura
    styl syn system sytuacja szef szerokość sąsiad telefon temat termin tradycja twarz tytuł umowa urlop
    waga wakacje warunek wersja wielkość większość wróg wyjście wymiar wynik wysokość wzrost zajęcie zasada
    zawód ziemia zwolennik środek źródło żona życie
  prowadzić: agencja auto autobus biuro blog chór dom droga drużyna dziecko dziennik firma gospodarstwo
    hotel kancelaria klub konflikt konto księga lista orkiestra pies piłka pojazd powstanie program rachunek
    rejestr restauracja samochód sklep spadek strona szkoła utrata wniosek wzrost zakład zespół zmiana
    ślad śmierć
  zrobić/robić: doktorat dyplom dziura film herbata kanapka karta kawa kolacja kopia lista majątek matura
    miejsce mina notatka obiad pieniądz program rzecz wynik zdjęcie śniadanie
  dać/dawać: czas imię nagroda pieniądz praca prezent przykład łapówka
  wziąć/brać: dziecko książka lek narkotyk pieniądz rzecz sprawa tabletka taksówka łapówka
  złożyć/składać: część dokument element jajo kwiat list mandat papier pieniądz pismo projekt ręka urząd
    wieniec
  wydać/wydawać: album dokument dowód gazeta karta książka kwota legitymacja majątek owoc paszport pieniądz
    pismo posiłek płyta reszta towar wiza
  podjąć/podejmować: gotówka gość kwestia nauka pieniądz problem rękawica sprawa studia temat trop wątek
    zatrudnienie
  wykonać/wykonywać: budżet kopia norma obraz pieśń piosenka plan projekt rysunek rzeźba umowa ustawa
    utwór
  otrzymać/otrzymywać/dostać/dostawać: dokument emerytura głos list medal mieszkanie nagroda paczka pensja
    pieniądz praca prezent punkt szansa tytuł
  uzyskać/uzyskiwać: dostęp dyplom efekt głos kwota mandat prawo tytuł wynik
  posiadać: akcja broń dokument dom konto majątek mieszkanie nieruchomość samochód udział ziemia
  postawić: dom pomnik stopa
  stawiać: dom kropka noga pomnik sprawa stopa
  zawrzeć/zawierać: błąd dana element informacja opis propozycja przepis zapis
  przejść/przechodzić: droga emerytura etap granica historia ulica
  oddać/oddawać: dług krew książka mocz pieniądz użytek władza
  osiągnąć/osiągać: cel efekt poziom prędkość wiek wynik wysokość
  stanowić: część dowód podstawa problem przeszkoda przykład wyjątek zagrożenie
  znaleźć/znajdować: czas miejsce odpowiedź praca rozwiązanie sposób wyjście
  przyjąć/przyjmować: oferta propozycja ustawa wniosek zaproszenie zasada
  ogłosić/ogłaszać: konkurs przetarg upadłość wynik
  zorganizować/organizować: impreza koncert konferencja konkurs spotkanie wystawa
  rozpocząć/rozpoczynać/zakończyć: budowa działalność kariera praca rozmowa
  zdobyć/zdobywać: bramka doświadczenie medal nagroda punkt tytuł
  spełnić/spełniać: kryterium marzenie obietnica oczekiwanie warunek wymóg
  stosować/zastosować: lek metoda przepis technologia zasada
  uprawiać: ogród rola zboże ziemia
  nosić: imię nazwa nazwisko tytuł
  zająć/zajmować: czas miejsce pozycja
  wyrazić/wyrażać: nadzieja opinia pogląd żal
  stracić/tracić: cierpliwość kontrola nadzieja panowanie przytomność zaufanie
  wszcząć/wszczynać: dochodzenie postępowanie śledztwo
  nawiązać/nawiązywać: kontakt współpraca
  zachować/zachowywać: milczenie ostrożność spokój
idioms:
  mieć: bzik chrapka czynienie dupa dusza gest głos głowa język kark klasa konto kręciek miejsce myśl
    nos oko pamięć pieniek pietro plecy podorędzie racja ręka serce sumienie uwaga wzgląd zanadrze łeb
  wziąć/brać: bark cel celownik diabeł garść góra język karb klata litość lupa nawias noga obrót początek
    przykład rachuba róg ręka serce siła spytki strona tapeta uwaga warsztat wzgląd łapa łeb łup
  dać/dawać: ciało cynk czad drapak dupa gardło głowa kosz kość mat myślenie nauczka noga plama początek
    pole rada spokój słowo upust wiara wycisk zrozumienie łapa życie
  zwrócić/zwracać/przykuć/przykuwać: uwaga
  zdać/zdawać: egzamin sprawa
  zabrać/zabierać: głos
  dojść/dochodzić: głos porozumienie przekonanie sedno skutek wniosek władza zdrowie ład
  wejść/wchodzić: droga gra głowa historia krew nawyk parada posiadanie rachuba skład szczegół słowo życie
  stawić: czoło
  stawiać: czoło głowa krzyżyk mur ostrze pion szala znak
  postawić: głowa karta kropka krzyżyk mur noga ostrze pion sprawa szala znak
  położyć/kłaść: akcent głowa karb kres kłoda nacisk podwalina ręka szala łapa łopatka
  stracić/tracić: grunt głowa oko pole rachuba serce twarz wątek życie
  trzymać: dystans fason garść język kciuk nerw poziom puls ryza ręka strona szach sztama
  rzucić/rzucać: cień kolano kłoda mięso oko pastwa ręcznik rękawica słowo wiatr światło
  pójść/iść: całość dno droga dym kompromis marne ogień para parada rozum ręka ugoda zapomnienie łatwizna
    łeb ślad
  stanąć/stać: czoło droga dąb gardło głowa kobierzec miejsce mur noga oko przeszkoda stanowisko straż
    strona wysokość znak
  paść/padać: kolano ofiara trup twarz łup
  bić: alarm brawo głowa oko piana pierś pokłon rekord
  zrobić/robić: balon bok furora koń oko swoje wrażenie złość łaska
  przyjść/przychodzić: głowa myśl pomoc sukurs trud łatwość świat
  wyjść/wychodzić: bok dobre jaw mąż prosta skóra twarz założenie światło
  dotrzymać/dotrzymywać: krok słowo towarzystwo
  ujrzeć: światło
  spędzać: sen
  dolać/dolewać: oliwa
  przymknąć/przymykać/mydlić: oko
  załamywać/przyłożyć/umyć/umywać/zacierać/rozkładać: ręka
  zachodzić/zaprzątać/zawracać/suszyć: głowa
  wprowadzić/wprowadzać: błąd czyn życie
  wcielić/wcielać: życie
  pobić: rekord
  wpaść/wpadać: oko pomysł ręka sidło tarapaty trop ucho
  ulegać: kwestia wątpliwość
  podać/podawać: dymisja ręka wiadomość wątpliwość
  odejść/odchodzić: kwitek lamus zmysł
  wyciągnąć/wyciągać: konsekwencja kopyto ręka
  zająć/zajmować: głowa stanowisko
  przywiązywać: waga
  przykładać: ręka waga
  łamać: głowa serce słowo
  złamać: serce słowo
  owijać: bawełna
  patrzeć: palec ręka
  kręcić/zadzierać/utrzeć/wtykać: nos
  zacisnąć/zaciskać: pas ząb
  puścić/puszczać: dym farba oko para płaz wodza
  zbić/zbijać: bąk kokos trop
  przelać/przelewać: czara krew
  zapiąć: guzik
  dopiąć: cel guzik
  ruszyć/ruszać: głowa kopyto
  leżeć: gestia odłóg podstawa serce
  wisieć: powietrze włosek
  zapaść/zapadać: klamka pamięć
  zapierać: dech
  mrozić: krew
  grać: nerw skrzypce zwłoka
  działać: nerw
  wieść/wodzić: nos prym rej
  wywrzeć/odcisnąć/odciskać: piętno
  zbierać/zebrać: cięgi laur żniwo
  spocząć/spoczywać: laur
  spalić/spełznąć: panewka
  odbić/odbijać: czkawka echo piłeczka
  uchylić/uchylać: rąbek
  przechylić/przechylać: szala
  przetrzeć/przecierać: szlak
  przełamać/przełamywać: lód
  złożyć/składać: broń
  oddać/oddawać: duch pole sprawiedliwość życie
  wyzionąć: duch
  odebrać/odbierać: mowa życie
  zejść/schodzić: manowce plan
  zachować/zachowywać: krew twarz
  dodać/dodawać/podciąć/podcinać: skrzydło
  pociągnąć/pociągać: odpowiedzialność sznurek
  wymierzyć/wymierzać: sprawiedliwość
  zadać/zadawać: kłam szyk
causatives:
  spowodować/powodować: awaria ból choroba katastrofa kolizja konieczność kryzys obrażenie ograniczenie
    opóźnienie pogorszenie pożar problem spadek strata szkoda trudność uraz uszczerbek uszkodzenie utrata
    utrudnienie wybuch wypadek wzrost zaburzenie zagrożenie zakłócenie zamieszanie zgon zmiana zniszczenie
    zwiększenie śmierć
  wywołać/wywoływać: awantura ból choroba dyskusja emocja entuzjazm gniew konflikt konsternacja kontrowersja
    kryzys lęk napięcie niepokój niezadowolenie obawa oburzenie panika poruszenie protest reakcja sensacja
    skandal skojarzenie skutek sprzeciw spór strach szok uśmiech wojna wrażenie wstrząs zachwyt zainteresowanie
    zamieszanie zdumienie zdziwienie złość śmiech
  budzić/wzbudzić/wzbudzać: ciekawość emocja entuzjazm groza kontrowersja litość lęk nadzieja niechęć
    niepokój nieufność obawa oburzenie odraza opór podejrzenie podziw przerażenie respekt sensacja skojarzenie
    sprzeciw strach sympatia szacunek uznanie współczucie wstręt wątpliwość zachwyt zainteresowanie zastrzeżenie
    zaufanie zazdrość zdumienie zdziwienie
  dać/dawać: awans dostęp efekt impuls korzyść możliwość nadzieja ochrona okazja pewność poczucie podstawa
    pojęcie powód prawo pretekst prowadzenie przewaga przyjemność radość rezultat satysfakcja siła sposobność
    swoboda szansa szczęście uprawnienie wgląd wolność wynik wyobrażenie władza zatrudnienie zwycięstwo
    zysk
  sprawić/sprawiać: ból cierpienie frajda kłopot niespodzianka problem przyjemność przykrość radość satysfakcja
    trudność ulga wrażenie zawód
  przynieść/przynosić: dochód efekt korzyść pech poprawa popularność pożytek radość rezultat rozczarowanie
    skutek strata sukces szczęście szkoda sława ujma ukojenie ulga wstyd zaszczyt zmiana zwycięstwo zysk
  stworzyć/stwarzać: możliwość nadzieja niebezpieczeństwo okazja perspektywa pozór problem ryzyko szansa
    trudność warunek wrażenie zagrożenie
  nałożyć/nakładać: embargo grzywna kara obowiązek ograniczenie sankcja zakaz zobowiązanie
  zapewnić/zapewniać: awans bezpieczeństwo dostęp możliwość ochrona opieka pomoc przewaga spokój swoboda
    wsparcie zwycięstwo
  przyznać/przyznawać: pomoc prawo przywilej ulga uprawnienie
  nadać/nadawać: charakter obywatelstwo prawo sens status uprawnienie znaczenie
  przysporzyć/przysparzać: cierpienie kłopot popularność problem trudność zmartwienie
  nastręczać: kłopot problem trudność wątpliwość
  rodzić: frustracja konflikt obawa podejrzenie problem pytanie ryzyko wątpliwość
  napawać: duma lęk nadzieja niepokój optymizm smutek
  dostarczyć/dostarczać: emocja radość rozrywka wrażenie wzruszenie
  dodać/dodawać: energia odwaga otucha pewność siła
  wprawić/wprawiać: osłupienie ruch zachwyt zakłopotanie zdumienie
  wprowadzić/wprowadzać: chaos obowiązek ograniczenie zakaz zamieszanie zamęt
  doprowadzić/doprowadzać: konflikt rozpacz szał upadek wypadek zmiana śmierć
  narazić/narażać: koszt niebezpieczeństwo ryzyko strata szkoda
  siać: niepokój panika spustoszenie strach zamęt zniszczenie
  zadać/zadawać: ból cierpienie klęska rana strata śmierć
  wzniecić/wzniecać: bunt powstanie pożar
event_nouns: adaptacja adopcja akceptacja aktualizacja aktywność amnestia amputacja aneksja angina aplauz
  aprobata areszt argumentacja asysta aukcja awans bankructwo bezradność bezrobocie bieg biegunka blokada
  bojkot bombardowanie bójka bunt ceremonia chrzest ciąża ciekawość cierpienie cukrzyca debiut defilada
  degustacja dekoracja demonstracja demontaż deportacja determinacja dezercja dominacja doping dostawa
  dowodzenie dyskryminacja dyskwalifikacja dystrybucja ekspansja ekspedycja eksplozja eksport ekstradycja
  eliminacja emigracja emisja entuzjazm epidemia eskalacja euforia fascynacja finansowanie frustracja
  fuzja gniew gotowość groźba grypa hańba histeria import impreza improwizacja inauguracja infekcja ingerencja
  inspiracja instalacja integracja intryga izolacja jazda kapitulacja kaszel katar katastrofa kłamstwo
  kłótnia kompromitacja komunikacja konferencja konfiskata konflikt konfrontacja konkurencja konserwacja
  konsumpcja koordynacja korupcja krytyka krzyk lądowanie legalizacja lektura licytacja lojalność manifestacja
  manipulacja marsz medytacja migracja mobilizacja montaż motywacja myśl namysł napaść napięcie nieobecność
  nieporozumienie niepowodzenie nieufność niezadowolenie niezależność nominacja obchody obecność obława
  obniżka obraza obrona ochrona odbudowa odmowa odpoczynek odporność odwiedziny odwrót ogłoszenie okupacja
  opis optymizm organizacja oszczerstwo otyłość pobicie pobyt pochwała podwyżka pogarda pogoń pogrzeb
  pojednanie pokusa polowanie poród porwanie postulat poszanowanie potwierdzenie powitanie powrót powstanie
  pożegnanie pragnienie prognoza prowokacja przeprosiny przeprowadzka przerażenie przesłuchanie przetwarzanie
  przewóz przyjazd przyjaźń przyjęcie przymus publikacja ratunek ratyfikacja realizacja recenzja refleksja
  regulacja rekonstrukcja reorganizacja rewanż rewolucja rozbiórka rozbudowa rozłam rozpacz rozpad rozprawa
  rozstanie rozwój rywalizacja sabotaż solidarność spekulacja spisek spowiedź sprawdzian starcie start
  sugestia szczepienie śmiech śpiew tęsknota tolerancja tortura transfer transformacja transport troska
  ucieczka uczestnictwo upadek uroczystość uścisk uśmiech utrata uzależnienie uzasadnienie wahanie wdzięczność
  wędrówka wezwanie wiec wierność wybuch wychowanie wyjazd wyprawa wyścig wystąpienie wyznanie zabawa
  zachęta zachowanie zachwyt zakażenie zakłócenie zapalenie zapowiedź zaproszenie zarządzanie zaskoczenie
  zazdrość zderzenie zdumienie zdziwienie zebranie zemsta zjazd zwolnienie żałoba zdarzenie wydarzenie
  incydent zjawisko zatrudnienie odszkodowanie rekompensata wynagrodzenie własność różnica przeszkoda
  konieczność przejście zakończenie rozpoczęcie stwierdzenie odkrywanie przejazd wjazd wejście wyjście
  wylot przylot odlot odjazd dojazd przybycie odejście kupno utrzymanie wydanie wyróżnienie zbieg równość
  sprzeczność niepodległość suwerenność niebezpieczeństwo milczenie wychowywanie specyfika oprocentowanie
  opodatkowanie zaopatrzenie wyposażenie członkostwo przynależność dążenie zaangażowanie posunięcie przepływ
  wykonanie przejrzystość dopłata konkurowanie tożsamość przyrost oznakowanie mniemanie nietykalność prawdopodobieństwo
  posiadanie separacja klerykalizacja jurysdykcja upływ wytchnienie rewitalizacja uwarunkowanie niepewność
  nerwowość reprywatyzacja płacz frekwencja jedność rebelia zawirowanie patologia libacja wytwórczość
  twórczość autorstwo pośrednictwo bezpieczeństwo inflacja wydajność przedsiębiorczość przerób przemyt
  obchód igrzyska mistrzostwa rozgrywki zamieszki rozruchy zaręczyny oświadczyny przenosiny porządkowanie
  abdykacja absencja abstynencja adoracja afirmacja akcesja aklimatyzacja akredytacja aktywizacja akumulacja
  alarm alienacja analogia animozja anulowanie apatia arbitraż archiwizacja arogancja asekuracja asymilacja
  automatyzacja autoryzacja beatyfikacja bezczynność bezkarność bezsilność bierność bijatyka biopsja bliskość
  bluźnierstwo błaganie brawura brutalność centralizacja certyfikacja cenzura chciwość chuligaństwo czujność
  czułość decentralizacja dedukcja definicja deflacja delegalizacja dementi demobilizacja demokratyzacja
  demoralizacja denominacja deregulacja desperacja destabilizacja destrukcja detonacja dewaluacja dezaprobata
  dezinformacja dezorientacja dializa digitalizacja dobroć dojrzałość dokonanie dokładność domniemanie
  dopływ doręczenie dostosowanie doznanie drwina drżenie dyktat dyskrecja dywersyfikacja dzierżawa efektywność
  ekscytacja ekstaza emancypacja empatia ewaluacja fermentacja finalizacja flirt fobia furia globalizacja
  gospodarowanie gościnność gromadzenie harmonizacja hojność hospitalizacja ignorancja imigracja imitacja
  implementacja indeksacja indoktrynacja industrializacja infiltracja informatyzacja inicjacja innowacja
  inscenizacja insynuacja intensyfikacja interakcja internowanie irytacja kanonizacja karalność kastracja
  kolaboracja kolonizacja kolportaż kompensacja komplikacja koncentracja konsensus konsolidacja konspiracja
  konstatacja kontemplacja kontynuacja konwersja kooperacja koronacja kpina kraksa kremacja kumulacja
  lament lekceważenie lekkomyślność liberalizacja lincz lichwa lokalizacja łapówkarstwo łaska maltretowanie
  marginalizacja marnotrawstwo melancholia miłosierdzie mobbing molestowanie nacjonalizacja nadużywanie
  nagonka najem namowa namiętność napływ naprawianie narzekanie naśladowanie natchnienie nawrócenie negacja
  neutralizacja neutralność niedopatrzenie niedowierzanie niegospodarność niekompetencja niemoc niemożność
  nieposłuszeństwo niepełnosprawność niesprawiedliwość nietolerancja niewiedza niewinność niewydolność
  niewypłacalność niezdolność niezgoda niezgodność normalizacja nostalgia obalenie obciążenie obojętność
  odbiór odchudzanie oddanie odkupienie odmienność odnowa odpływ odprężenie odrodzenie odroczenie odrzucenie
  odstąpienie odstępstwo odtworzenie odzyskanie okrucieństwo omdlenie omówienie opanowanie opracowanie
  optymalizacja osiedlenie ostrożność oświecenie otwartość owacja ożywienie parada penalizacja perswazja
  pesymizm pielęgnacja planowanie pobór pochód pochówek pocieszenie podejrzliwość podniecenie podporządkowanie
  podróżowanie podtopienie pogróżka pogwałcenie pojmanie pokora pomówienie poniżenie popyt podaż poronienie
  posłuszeństwo pośpiech potępienie potknięcie potrącenie potyczka powołanie powódź pozdrowienie pożądanie
  prenumerata prewencja procesja projekcja protekcja przebaczenie przebudzenie przeciążenie przeciwdziałanie
  przedawkowanie przegrupowanie przekazanie przekroczenie przekupstwo przeładunek przemarsz przeoczenie
  przepowiednia przerzut przesiedlenie przestój prześladowanie przewidywanie przeziębienie przygnębienie
  przystąpienie przywiązanie przywitanie przywrócenie racjonalizacja radykalizacja rajd reaktywacja recesja
  recykling recytacja redystrybucja refundacja regeneracja rekultywacja repatriacja resocjalizacja riposta
  rotacja rozgoryczenie rozbrojenie rozłąka rozmyślanie rozpowszechnianie rozproszenie rozstrzelanie rozwaga
  rzetelność samodzielność samotność samowola sceptycyzm skazanie skrucha skupienie spowolnienie sprostowanie
  sprawność stagnacja sterylizacja strzelanina stymulacja szarża szarpanina szept szpiegostwo szyderstwo
  ściganie świętowanie targowanie tchórzostwo tranzyt trzęsienie tułaczka ubolewanie ubóstwo uchwalenie
  uchylenie ucisk uczciwość uczta udoskonalenie udostępnienie ujawnienie ukaranie ulepszenie uległość
  ułaskawienie ułatwienie umocnienie unieważnienie uniewinnienie upadłość upór uprzemysłowienie urbanizacja
  uruchomienie usprawnienie ustanowienie ustąpienie usunięcie utonięcie utworzenie utylizacja uwielbienie
  uwięzienie uwłaszczenie uwolnienie użycie użytkowanie wandalizm wdrożenie werbunek westchnienie włączenie
  wrażliwość wręczenie wspieranie współdziałanie współistnienie współudział współzawodnictwo współżycie
  wstrzymanie wściekłość wybaczenie wybryk wychwalanie wyciek wycofanie wyczerpanie wydalenie wygnanie
  wykluczenie wykorzystanie wykrycie wynajem wypoczynek wyprzedaż wyrozumiałość wyrzeczenie wysiedlenie
  wysyłka wytrwałość wywłaszczenie wywóz wyzwolenie wyzysk wznowienie zabezpieczanie zachorowanie zadośćuczynienie
  zadowolenie zaduma zagospodarowanie zaginięcie zajście zależność zamknięcie zaniepokojenie zapobieganie
  zaprzeczenie zaprzysiężenie zasadzka zasłabnięcie zastój zastraszanie zatwierdzenie zauroczenie zawiść
  zażenowanie zbawienie zbliżenie zdenerwowanie zdobycie zerwanie zesłanie zgodność zjednoczenie zmartwychwstanie
  zmowa znęcanie zniechęcenie zniecierpliwienie zniesienie zniesławienie znieczulenie zniknięcie zobojętnienie
  zryw zwalczanie zwątpienie zwiedzanie zwłoka zużycie żegluga
other_nouns: człowiek osoba kobieta mężczyzna dziecko chłopiec dziewczyna matka ojciec syn córka brat
  siostra żona mąż rodzina rodzic przyjaciel kolega sąsiad pan pani prezydent premier minister poseł senator
  radny burmistrz wójt wojewoda starosta prezes dyrektor szef kierownik pracownik rzecznik policjant prokurator
  sędzia adwokat świadek lekarz pacjent nauczyciel uczeń student profesor ksiądz biskup papież żołnierz
  generał dziennikarz autor artysta aktor zawodnik piłkarz trener kibic kierowca pasażer mieszkaniec obywatel
  klient właściciel rolnik turysta złodziej sprawca kandydat członek firma spółka bank sejm senat parlament
  partia komisja ministerstwo policja prokuratura wojsko armia szkoła uczelnia uniwersytet szpital kościół
  klub drużyna zespół grupa instytucja agencja fundacja stowarzyszenie zakład fabryka sklep teatr muzeum
  kino biblioteka hotel restauracja państwo kraj miasto wieś gmina powiat województwo region stolica dzielnica
  ulica droga plac park las góra rzeka jezioro morze granica teren świat ziemia pole ogród dom mieszkanie
  budynek pokój sala biuro kuchnia okno drzwi ściana dach podłoga most dworzec lotnisko stadion boisko
  samochód auto autobus pociąg tramwaj samolot statek rower komputer maszyna urządzenie sprzęt aparat
  telewizor radio gazeta książka list dokument papier strona obraz film płyta stół krzesło łóżko torba
  klucz nóż broń pistolet piłka ubranie but koszula woda chleb mleko mięso piwo wino wódka alkohol kawa
  herbata owoc paliwo gaz węgiel ropa złoto drewno kamień szkło powietrze krew głowa ręka noga oko twarz
  serce ciało włos palec pies kot koń ptak ryba zwierzę drzewo kwiat roślina rok miesiąc tydzień dzień
  godzina minuta sekunda chwila wiek noc wieczór poniedziałek wtorek środa czwartek piątek sobota niedziela
  styczeń luty marzec kwiecień maj czerwiec lipiec sierpień wrzesień październik listopad grudzień wiosna
  lato jesień zima pieniądz złoty dolar euro procent tysiąc milion miliard metr kilometr tona litr liczba
  część połowa kwota suma numer punkt polak warszawa polska europa rosja niemcy francja przedstawiciel
  polityk lider przewodniczący gość specjalista uczestnik sekretarz funkcjonariusz inwestor zastępca urzędnik
  producent działacz ludzie ekipa ratownik mistrz przywódca przeciwnik prawnik pracodawca komendant pułkownik
  parlamentarzysta strażak emeryt wydawca król oficer przestępca twórca napastnik organizator marszałek
  pilot kardynał cesarz znajomy przedsiębiorca gracz ekspert sprzedawca czytelnik wicepremier porywacz
  absolwent więzień związkowiec stróż inspektor wiceminister dziewczynka reżyser partner ochroniarz rencista
  komisarz patron rywal naczelnik agent terrorysta wyborca dowódca widz wróg ławnik robotnik nadawca fachowiec
  sportowiec kupiec obrońca biznesmen opiekun handlarz gospodarz dyplomata zwolennik podopieczny podatnik
  menedżer redaktor aktorka bandyta chirurg inżynier bramkarz duchowny partyzant reprezentant laureat
  książę sponsor analityk pomocnik asystent mama tata babcia dziadek wnuk wujek ciotka ambasador pełnomocnik
  morderca akcjonariusz informator przyjaciółka operator mediator strażnik reporter arcybiskup współpracownik
  pedagog rozmówca nauczycielka bohater historyk muzyk zwycięzca oszust wykonawca pisarz doktor malarz
  kapłan nabywca archeolog pielęgniarka studentka ekonomista koleżanka kanclerz poeta chłopak rowerzysta
  celnik użytkownik doradca taksówkarz fryzjer królowa uchodźca rybak notariusz konsument naukowiec górnik
  architekt kucharz kelner ośrodek centrum oddział instytut komitet jednostka stacja trybunał fundusz
  placówka przedsiębiorstwo akademia wydział resort organ siedziba ugrupowanie towarzystwo kancelaria
  centrala dyrekcja delegatura gabinet samorząd izba koncern redakcja laboratorium załoga stocznia spółdzielnia
  inspektorat poczta gimnazjum liceum przedszkole przychodnia klinika federacja ambasada konsorcjum filia
  komisariat wydawnictwo departament archiwum galeria filharmonia apteka parafia huta elektrownia rafineria
  kopalnia piekarnia kawiarnia bar pub kiosk market hipermarket bazar magazyn lokal pomieszczenie piwnica
  łazienka sypialnia korytarz piętro schody balkon garaż hala wieża zamek pałac dwór klasztor kaplica
  świątynia cmentarz grób pomnik zabytek osiedle miejscowość miasteczko wioska okolica rejon obszar strefa
  prowincja okręg działka grunt nieruchomość skrzyżowanie chodnik jezdnia szosa autostrada obwodnica wiadukt
  tor parking port basen plaża brzeg wyspa zatoka ocean wzgórze dolina łąka niebo słońce księżyc gwiazda
  chmura deszcz śnieg wiatr lód piasek trawa liść krzew korzeń pojazd ciężarówka karetka śmigłowiec okręt
  łódź motocykl taksówka wagon wózek silnik koło opona kierownica rakieta pocisk bomba granat karabin
  kula kamera ekran słuchawka kaseta taśma lampa zegarek fotel mebel szafa półka biurko ławka stolik szuflada
  tablica kartka koperta teczka paczka worek koszyk butelka szklanka talerz kubek łyżka pudełko walizka
  bilet paszport faktura formularz podręcznik powieść wiersz tygodnik dziennik album ulotka medal puchar
  flaga krzyż moneta banknot gotówka portfel kurtka spodnie sukienka płaszcz czapka kapelusz odzież obuwie
  papieros narkotyk lek żywność potrawa zupa ser masło jajko cukier sól ziemniak jabłko warzywo zboże
  olej stal miedź srebro żelazo beton cegła mur płot brama szyba słup rura kabel mózg brzuch ramię pierś
  szyja nos ucho usta ząb skóra kość kolano stopa dłoń kręgosłup płuco krowa świnia owca wilk lew owad
  mucha bydło kilogram centymetr hektar grosz złotówka kwadrans kwartał doba stulecie weekend poranek
  południe północ wschód zachód setka kawałek fragment odcinek egzemplarz
