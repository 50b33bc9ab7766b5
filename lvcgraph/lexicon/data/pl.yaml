# Model-labelled: written from knowledge of the language and lists of frequent lemmas, without consulting any annotation.
light_verbs: mieć prowadzić dokonać dokonywać podjąć podejmować przeprowadzić przeprowadzać udzielić udzielać wykonać wykonywać odnieść odnosić ponieść ponosić pełnić złożyć składać wydać wydawać zrobić robić popełnić popełniać odbyć odbywać doznać doznawać sprawować odegrać odgrywać rozegrać rozgrywać ulec ulegać zawrzeć zawierać wygłosić wygłaszać toczyć stoczyć wywrzeć wywierać zadać zadawać czynić poczynić dać dawać wziąć brać posiadać żywić odczuwać uprawiać przejść przechodzić cieszyć oddać
pairs:
  mieć: prawo nadzieja wpływ problem szansa znaczenie okazja możliwość zamiar wątpliwość kłopot obowiązek wrażenie ochota pretensja pomysł kontakt dostęp charakter poczucie świadomość pewność związek powód doświadczenie przewaga trudność plan cel zastrzeżenie zaufanie żal odwaga udział wiedza zdanie pogląd opinia wybór władza kontrola uprawnienie kompetencja zdolność skłonność tendencja talent umiejętność potrzeba obawa podejrzenie przekonanie przeczucie marzenie sen ambicja chęć intencja wola zadanie zastosowanie wartość sens siła moc poparcie wsparcie zgoda pozwolenie zezwolenie zakaz gwarancja dług zobowiązanie zaległość strata zysk dochód korzyść wypadek operacja zawał udar wylew gorączka objaw uraz kontuzja alergia depresja atak ból zaburzenie wada zaleta cecha właściwość romans stosunek relacja spotkanie rozmowa wykład występ koncert próba egzamin lekcja zajęcia urlop przerwa szczęście pech przyjemność zaszczyt satysfakcja zwyczaj nawyk szacunek respekt sympatia słabość uraza wyrzut opór skrupuł dylemat pytanie uwaga prośba propozycja życzenie wymaganie oczekiwanie roszczenie wizja wyobrażenie pojęcie rozeznanie orientacja wgląd podejście nastawienie swoboda pierwszeństwo monopol autorytet reputacja powodzenie zasługa osiągnięcie sukces wykształcenie kwalifikacja predyspozycja przebieg premiera powiązanie łączność styczność sposobność złudzenie kompleks obsesja cierpliwość nadzór piecza opieka skojarzenie wspomnienie odczucie uczucie awaria praktyka zamiłowanie upodobanie stosunki wymiar decyzja myśl opcja alternatywa perspektywa przywilej immunitet koncesja licencja upoważnienie pełnomocnictwo mandat przyzwolenie akceptacja aprobata uznanie ochrona pomoc oparcie zabezpieczenie ubezpieczenie odpowiedzialność funkcja rola misja dyżur służba praca zajęcie robota interes wkład dorobek staż wprawa obycie znajomość wyczucie intuicja dar zacięcie smykałka pasja zainteresowanie aspiracja pragnienie apetyt pokusa motywacja motyw zapał determinacja śmiałość czelność tupet wiara koncepcja idea teoria hipoteza strategia zamysł projekt założenie przesłanka podstawa argument uzasadnienie wytłumaczenie usprawiedliwienie pretekst odpowiedź oferta żądanie postulat zarzut obiekcja sugestia uprzedzenie awersja wstręt niechęć sentyment dystans zrozumienie litość współczucie pogarda podziw lęk strach trema zmartwienie frajda ubaw uciecha radość zabawa pożytek nastrój humor samopoczucie kac konflikt spór zatarg sprzeczka kłótnia scysja porachunek umowa porozumienie układ kontrakt proces rozprawa wyrok przygoda przeżycie kolizja stłuczka wpadka kryzys załamanie zapaść krwotok złamanie obrażenie rana wstrząs wstrząśnienie zapalenie choroba schorzenie dolegliwość grypa katar kaszel astma cukrzyca nadciśnienie uczulenie infekcja zawrót mdłości duszność dreszcz skurcz napad halucynacja przywidzenie koszmar zanik powikłanie zabieg badanie przeszczep wizyta konferencja odczyt wystąpienie trening mecz randka ślub wesele debiut wystawa pokaz sesja zebranie posiedzenie narada wakacje postój opóźnienie spóźnienie deficyt niedobór zadłużenie przychód wydatek obrót oszczędność ulga zniżka zapotrzebowanie ograniczenie wymóg priorytet preferencja przyzwyczajenie nałóg odruch przypadłość odporność wytrzymałość kondycja panowanie zwierzchnictwo przełożenie oddziaływanie działanie skutek konsekwencja następstwo odniesienie odzwierciedlenie odbicie pokrycie wydźwięk zasięg renoma sława prestiż posłuch wzięcie popularność jasność rozterka wahanie zahamowanie refleksja przemyślenie spostrzeżenie ogląd baczenie wolność niezależność autonomia dowolność łatwość potencjał skuteczność styl status obywatelstwo przeznaczenie pochodzenie wina fart niefart passa seks ciąża zlecenie polecenie rozkaz nakaz zamówienie zaproszenie rezerwacja zwolnienie widzenie połączenie więź przeprawa
  prowadzić: działalność badanie rozmowa śledztwo postępowanie dochodzenie negocjacja praca polityka kampania akcja działanie walka wojna zajęcia wykład lekcja szkolenie kurs warsztat obserwacja kontrola analiza dyskusja dialog debata spór rokowanie konsultacja poszukiwanie przygotowanie sprzedaż produkcja handel budowa remont inwestycja hodowla uprawa życie gra korespondencja ewidencja rejestracja nabór rekrutacja zbiórka protest strajk głodówka operacja ćwiczenie trening terapia leczenie rehabilitacja eksperyment doświadczenie test monitoring nadzór obrady współpraca wymiana czynność eksploatacja wydobycie agitacja propaganda ostrzał ofensywa atak interes praktyka rozważanie mediacja pertraktacja studium edukacja promocja skup obsługa selekcja transmisja pomiar inwigilacja sprawa proces rozprawa rokowania pertraktacje wywiad przesłuchanie pościg obława rozpoznanie zwiad podsłuch penetracja wykopalisko wykopaliska eksploracja odwiert wiercenie wycinka wyrąb połów odstrzał polowanie chów rozbiórka przebudowa rozbudowa odbudowa modernizacja renowacja konserwacja robota naprawa reforma restrukturyzacja prywatyzacja likwidacja egzekucja windykacja lustracja inspekcja audyt przegląd weryfikacja inwentaryzacja ocena diagnostyka profilaktyka szczepienie reanimacja ewakuacja nauka nauczanie kształcenie zajęcie seminarium konwersacja pogawędka polemika krucjata batalia bój rywalizacja wyścig blokada okupacja oblężenie natarcie obrona ogień ekspansja dywersja bojkot pikieta manifestacja kwesta licytacja aukcja przetarg zapis spis sondaż ankieta obrót dystrybucja eksport import przewóz usługa biznes księgowość rachunkowość dokumentacja statystyka gospodarka zbiór segregacja odzysk ewangelizacja katecheza misja modlitwa nabożeństwo rekolekcje posiedzenie zebranie spotkanie narada żywot egzystencja dociekanie wywód narracja próba staranie nasłuch doradztwo poradnictwo lobbing marketing rozgrywka proceder
  dokonać/dokonywać: zmiana wybór ocena analiza zakup wpłata zabójstwo morderstwo napad kradzież włamanie rozbój przestępstwo zbrodnia zamach atak oszustwo gwałt odkrycie przegląd podział korekta transakcja operacja przelew płatność wypłata zapłata opłata wpis zgłoszenie rejestracja rezerwacja pomiar obliczenie porównanie podsumowanie otwarcie odsłonięcie poświęcenie zatrzymanie aresztowanie przeszukanie oględziny kontrola weryfikacja selekcja wymiana naprawa modernizacja remont przebudowa reforma nowelizacja modyfikacja poprawka przewrót przełom wyczyn czyn cud ustalenie rozliczenie wycena interpretacja wykładnia prezentacja identyfikacja klasyfikacja aborcja egzekucja mord masakra inwazja agresja zwrot sprzedaż inwestycja odbiór zapis próba rozstrzygnięcie naruszenie zniszczenie przesunięcie cięcie redukcja rewizja przekład obserwacja akt zabór przywłaszczenie wyłudzenie wymuszenie fałszerstwo malwersacja defraudacja nadużycie rabunek grabież porwanie uprowadzenie pobicie napaść podpalenie profanacja dewastacja rzeź ludobójstwo pogrom samobójstwo samospalenie samosąd zemsta zdrada sabotaż nalot ostrzał najazd aneksja rozbiór pacyfikacja czystka interwencja inspekcja lustracja sprawdzenie badanie sekcja zabieg przeszczep amputacja eutanazja ekshumacja oszacowanie szacunek wyliczenie kalkulacja bilans rachunek spis inwentaryzacja diagnoza kwalifikacja rozróżnienie rozpoznanie zestawienie synteza skrót uproszczenie uogólnienie opis tłumaczenie adaptacja rekonstrukcja renowacja odbudowa rozbiórka rozbudowa reorganizacja restrukturyzacja prywatyzacja likwidacja fuzja przejęcie połączenie przekształcenie transformacja przemiana rewolucja zamiana roszada przeniesienie transfer spłata darowizna odpis potrącenie zamówienie nabycie wykup podwyżka obniżka waloryzacja aktualizacja uzupełnienie wynalazek postęp skok wyłom manipulacja nominacja zawiadomienie odczyt odprawa montaż instalacja przydział rozdział konfiskata zajęcie uzgodnienie regulacja konsekracja przewartościowanie
  podjąć/podejmować: decyzja próba działanie uchwała praca współpraca krok wysiłek ryzyko walka rozmowa interwencja inicjatywa staranie wyzwanie zobowiązanie czynność akcja działalność negocjacja dyskusja dialog leczenie nauka studia strajk protest pościg poszukiwanie postanowienie rozstrzygnięcie trud reanimacja śledztwo badanie polemika przygotowanie zatrudnienie służba obowiązek zadanie misja funkcja rola kampania operacja ofensywa atak obrona rywalizacja gra debata rokowania mediacja konsultacja kontakt reforma inwestycja przedsięwzięcie budowa produkcja terapia trening głodówka postępowanie dochodzenie kontrola analiza refleksja rozważanie zamiar wybór zabieg środek odpowiedzialność ucieczka podróż wyprawa wędrówka
  przeprowadzić/przeprowadzać: badanie kontrola analiza rozmowa wywiad operacja zabieg akcja reforma remont test eksperyment doświadczenie wybory referendum głosowanie sondaż ankieta konsultacja śledztwo dochodzenie postępowanie atak zamach nalot szkolenie ćwiczenie trening próba zmiana modernizacja restrukturyzacja prywatyzacja transakcja sekcja oględziny rewizja przeszukanie inspekcja audyt przegląd ocena weryfikacja selekcja rekrutacja nabór egzamin konkurs przetarg kampania zbiórka spis pomiar ewakuacja debata dyskusja inwentaryzacja przeszczep transplantacja symulacja ekspertyza losowanie lekcja renowacja aborcja amputacja reanimacja szczepienie dezynfekcja deratyzacja ekshumacja autopsja obdukcja diagnoza diagnostyka obserwacja rozpoznanie wizja lustracja czystka reorganizacja likwidacja komercjalizacja fuzja emisja licytacja aukcja sprzedaż egzekucja eksmisja wycena obliczenie kalkulacja porównanie dowód rozumowanie przesłuchanie konfrontacja negocjacja mediacja plebiscyt prawybory sonda sprawdzian kwalifikacja eliminacja zawody turniej zajęcia warsztat kurs prelekcja pogadanka instruktaż prezentacja pokaz transmisja kwesta strajk protest blokada szturm ofensywa natarcie kontratak kontra desant inwazja obława manewr mobilizacja interwencja działanie czynność praca procedura proces inwestycja naprawa przebudowa rozbiórka konserwacja rekonstrukcja wymiana podział przewrót rewolucja rozwód
  udzielić/udzielać: pomoc wsparcie informacja odpowiedź wywiad poparcie rada porada zgoda zezwolenie pozwolenie kredyt pożyczka wyjaśnienie wskazówka gwarancja poręczenie absolutorium ślub błogosławieństwo rozgrzeszenie nagana upomnienie reprymenda lekcja korepetycja konsultacja dotacja rabat pełnomocnictwo upoważnienie świadczenie pouczenie komentarz wypowiedź zapomoga bonifikata ulga zniżka upust subwencja dofinansowanie koncesja licencja zamówienie urlop azyl schronienie gościna ochrona zabezpieczenie rękojmia rekomendacja akceptacja aprobata przyzwolenie pochwała ostrzeżenie napomnienie przestroga instrukcja instruktaż objaśnienie podpowiedź nauka audiencja chrzest sakrament komunia namaszczenie święcenie dyspensa wotum zapewnienie
  wykonać/wykonywać: praca zadanie badanie zabieg operacja czynność zawód obowiązek ruch gest manewr skok rzut ćwiczenie telefon pomiar test analiza remont naprawa usługa robota krok obrót lot zwrot przegląd ekspertyza obliczenie egzekucja próba działalność przelew strzał taniec zdjęcie funkcja działanie szczepienie zastrzyk masaż przeszczep sekcja prześwietlenie reanimacja kontrola ocena wycena symulacja eksperyment doświadczenie inwentaryzacja montaż modernizacja renowacja konserwacja odwiert wiercenie salto piruet przewrót unik zamach ukłon skłon przysiad podskok pompka okrążenie nawrót skręt ewolucja akrobacja lądowanie przelot kurs uderzenie pchnięcie podanie zagranie wślizg serwis atak wysiłek połączenie transakcja władza nadzór
  odnieść/odnosić: sukces zwycięstwo wrażenie obrażenie rana korzyść triumf kontuzja uraz skutek porażka tryumf wygrana pożytek szkoda
  ponieść/ponosić: odpowiedzialność koszt strata porażka klęska śmierć konsekwencja wina kara ryzyko szkoda wydatek nakład ofiara fiasko uszczerbek opłata ciężar trud odpłatność krzywda przegrana męczeństwo obrażenie
  pełnić: funkcja rola obowiązek służba dyżur warta straż misja posługa zadanie wachta nadzór urząd władza mandat patrol opieka piecza godność
  złożyć/składać: wniosek oferta zeznanie wizyta oświadczenie skarga propozycja życzenie obietnica przysięga ślubowanie deklaracja rezygnacja dymisja zawiadomienie doniesienie wyjaśnienie podpis hołd gratulacja kondolencje podziękowanie zamówienie odwołanie apelacja zażalenie protest sprzeciw pozew reklamacja sprawozdanie meldunek raport ślub ofiara zapewnienie kasacja interpelacja wypowiedzenie pocałunek życzenia gratulacje wyraz uszanowanie ukłon pokłon przyrzeczenie zobowiązanie zgłoszenie zapytanie prośba petycja podanie donos zastrzeżenie poprawka postulat żądanie zlecenie dyspozycja relacja świadectwo wyznanie samokrytyka przeprosiny rewizyta weto wotum rewizja
  wydać/wydawać: decyzja wyrok oświadczenie opinia zgoda rozkaz polecenie zezwolenie pozwolenie orzeczenie postanowienie zakaz nakaz zarządzenie rozporządzenie werdykt komunikat ostrzeżenie zalecenie dyspozycja okrzyk jęk sąd ocena instrukcja komenda rekomendacja osąd diagnoza ekspertyza rozstrzygnięcie uchwała dekret edykt wytyczna interpretacja upoważnienie koncesja apel odezwa krzyk pisk ryk wrzask westchnienie pomruk dźwięk odgłos przyjęcie bal bankiet
  zrobić/robić: zakup zdjęcie błąd postęp kariera krok porządek przerwa badanie remont interes użytek wyjątek uwaga awantura zamieszanie przegląd test analiza operacja zastrzyk wywiad ruch gest mina zwrot unik pranie ćwiczenie próba eksperyment przysługa krzywda wyrzut wymówka aluzja plan notatka wycieczka spacer zmiana przelew rezerwacja masaż makijaż żart kawał skok podsumowanie zakupy przygotowanie wysiłek rachunek bilans spis inwentaryzacja pomiar obliczenie kalkulacja porównanie rozeznanie rozpoznanie kontrola rewizja selekcja czystka reforma rewolucja korekta poprawka odkrycie zabieg prześwietlenie sekcja aborcja lewatywa okład opatrunek kurs trening rozgrzewka przysiad pompka salto fikołek obrót okrążenie runda obchód wypad postój pauza napad włamanie nalot zamach atak akcja scena afera głupstwo świństwo psikus dowcip grzeczność uprzejmość ustępstwo zarzut propozycja założenie zastrzeżenie dygresja wykład prezentacja pokaz impreza zebranie zbiórka ankieta sondaż biznes transakcja inwestycja oszczędność odpis wpis grymas ukłon robota porządki
  popełnić/popełniać: błąd przestępstwo samobójstwo zbrodnia wykroczenie czyn morderstwo zabójstwo grzech gafa pomyłka oszustwo plagiat kradzież faul nietakt głupstwo nadużycie fałszerstwo zdrada delikt występek przewinienie uchybienie nieprawidłowość zaniedbanie omyłka niedyskrecja niezręczność nieostrożność głupota szaleństwo świętokradztwo cudzołóstwo krzywoprzysięstwo mord gwałt rozbój ludobójstwo harakiri lapsus falstart
  odbyć/odbywać: kara spotkanie rozmowa podróż służba staż praktyka wizyta szkolenie lot rejs trening narada wyrok pielgrzymka spacer wycieczka stosunek konsultacja kurs posiedzenie kwarantanna studia aplikacja przeszkolenie ćwiczenie lekcja sesja konferencja zebranie debata dyskusja pogawędka wyprawa wędrówka przejażdżka przechadzka tournée pojedynek walka sparing próba pokuta spowiedź kuracja terapia dyżur
  doznać/doznawać: obrażenie kontuzja uraz porażka złamanie wstrząs wstrząśnienie szok krzywda uszczerbek udar zawał poparzenie upokorzenie zawód olśnienie uczucie ulga rozczarowanie przemoc uszkodzenie rana stłuczenie zwichnięcie skręcenie pęknięcie oparzenie zatrucie wylew paraliż zapaść krwotok atak załamanie niedotlenienie odmrożenie szkoda strata klęska niepowodzenie cierpienie ból przykrość zniewaga wrażenie wzruszenie objawienie rozkosz przyjemność radość
  sprawować: władza funkcja nadzór kontrola opieka piecza rząd urząd mandat patronat kierownictwo zarząd rządy kuratela dozór zwierzchnictwo przywództwo dowództwo przewodnictwo prezydencja mecenat posługa msza liturgia eucharystia ofiara obowiązek
  odegrać/odgrywać/grać: rola
  rozegrać/rozgrywać: mecz spotkanie partia pojedynek sparing turniej set runda bitwa zawody finał półfinał wyścig konkurs dogrywka baraż rewanż akcja
  zagrać: mecz koncert rola sparing
  ulec/ulegać: zmiana wypadek poprawa pogorszenie zniszczenie uszkodzenie awaria likwidacja przedawnienie zwiększenie zmniejszenie skrócenie wydłużenie rozkład zatrucie przekształcenie degradacja złudzenie wrażenie osłabienie ograniczenie rozwiązanie opóźnienie spalenie kontuzja katastrofa złamanie poparzenie zakażenie skażenie zanieczyszczenie dewastacja rozpad zanik erozja korozja deformacja modyfikacja przemiana przeobrażenie ewolucja redukcja obniżenie podwyższenie wzmocnienie nasilenie zaostrzenie złagodzenie przyspieszenie zahamowanie zachwianie zakłócenie załamanie rozszerzenie przedłużenie przesunięcie zawieszenie umorzenie zatarcie przepadek podział wahanie stabilizacja zagłada pokusa panika wpływ
  zawrzeć/zawierać: umowa porozumienie ugoda małżeństwo kompromis transakcja sojusz kontrakt układ pakt rozejm znajomość związek pokój przymierze traktat koalicja ślub przyjaźń zakład konkordat
  wygłosić/wygłaszać: przemówienie wykład referat mowa kazanie homilia oświadczenie opinia orędzie odczyt prelekcja pogląd uwaga laudacja monolog exposé expose przemowa toast pochwała apel deklaracja komentarz tyrada pogadanka sąd teza formuła
  toczyć/stoczyć: walka bój wojna bitwa pojedynek spór rozmowa dyskusja batalia
  wywrzeć/wywierać: wpływ nacisk presja wrażenie oddziaływanie zemsta
  zadać/zadawać: pytanie cios uderzenie pchnięcie kopnięcie trud gwałt
  czynić/poczynić/uczynić: staranie postęp krok przygotowanie wysiłek uwaga ustalenie inwestycja zakup obserwacja założenie ustępstwo wyjątek zarzut gest próba zastrzeżenie oszczędność
  dać/dawać: odpowiedź rada koncert występ popis pokaz przykład znak sygnał gwarancja zgoda obietnica dowód wyraz świadectwo wsparcie rozkaz pozwolenie nur buziak całus klaps kopniak sus przyzwolenie zezwolenie polecenie zlecenie wskazówka instrukcja ostrzeżenie zapewnienie przyrzeczenie błogosławieństwo rozgrzeszenie lekcja wykład recital przedstawienie odpór ogłoszenie propozycja oferta poparcie pomoc
  wziąć/brać: udział ślub kąpiel prysznic odpowiedzialność rozwód urlop kredyt pożyczka odwet oddech rozbieg zamach lekcja wdech zakręt rewanż rozpęd korepetycja dyżur zastępstwo
  posiadać: wiedza doświadczenie uprawnienie prawo umiejętność zdolność kwalifikacja zezwolenie wykształcenie właściwość cecha władza wartość dostęp kompetencja zgoda pozwolenie koncesja licencja upoważnienie pełnomocnictwo możliwość wpływ znaczenie charakter wada zaleta talent predyspozycja świadomość poparcie przewaga moc kontrola monopol immunitet przywilej status zadłużenie zaległość znajomość
  żywić: nadzieja przekonanie obawa uraza uczucie niechęć sympatia szacunek podejrzenie nienawiść wątpliwość zamiar ambicja pretensja żal wdzięczność pogarda podziw zaufanie miłość złudzenie pragnienie wiara sentyment wrogość nieufność
  czuć/poczuć/odczuwać/odczuć: ból strach lęk potrzeba ulga żal satysfakcja niepokój radość niechęć zmęczenie głód wstyd złość niedosyt sympatia respekt duma smutek
  uprawiać: sport seks polityka propaganda hazard turystyka prostytucja nierząd działalność praktyka proceder jogging gimnastyka wspinaczka żeglarstwo kult krytyka demagogia lobbing agitacja miłość żebractwo
  oddać/oddawać: strzał skok głos hołd cześć przysługa rzut salwa pokłon usługa honor
  przejść/przechodzić: operacja badanie szkolenie zabieg zawał kryzys rehabilitacja leczenie test kontrola remont modernizacja metamorfoza przemiana kurs choroba terapia ewolucja przeszczep kuracja chemioterapia przeszkolenie trening weryfikacja odprawa lustracja próba egzamin restrukturyzacja reorganizacja transformacja przeobrażenie zmiana renowacja przebudowa przegląd załamanie udar wylew grypa zapalenie infekcja kwarantanna
  przeżyć/przeżywać: kryzys szok wstrząs przygoda rozkwit dramat tragedia załamanie rozczarowanie stres trudność renesans rozterka emocja radość zawód upokorzenie koszmar trauma depresja wzruszenie rozwój boom regres zapaść oblężenie kłopot męka romans fascynacja
  postawić/stawiać: pytanie zarzut diagnoza opór warunek wymaganie żądanie teza hipoteza krok ultimatum wniosek wymóg postulat prognoza weto oskarżenie zadanie cel
  otrzymać/otrzymywać/dostać/dostawać: pomoc wsparcie zgoda odpowiedź polecenie rozkaz propozycja pozwolenie zezwolenie kara poparcie oferta zaproszenie ostrzeżenie upomnienie nagana pochwała zlecenie nakaz zakaz wezwanie obietnica zapewnienie gwarancja nominacja awans dofinansowanie kredyt pożyczka cios wyrok rada
  uzyskać/uzyskiwać: zgoda poparcie pomoc zezwolenie pozwolenie odpowiedź wsparcie akceptacja aprobata zapewnienie gwarancja absolutorium dofinansowanie kredyt dochód przychód korzyść zysk awans
  cieszyć: popularność zainteresowanie powodzenie zaufanie uznanie poparcie szacunek opinia sława autorytet sympatia renoma reputacja prestiż wzięcie zdrowie wolność swoboda przywilej względy przychylność życzliwość poważanie estyma akceptacja autonomia
  świadczyć: usługa pomoc praca
  wyrządzić/wyrządzać: krzywda szkoda
  wnieść/wnosić: skarga oskarżenie apelacja pozew odwołanie sprzeciw wkład opłata poprawka protest zastrzeżenie kasacja wniosek zażalenie powództwo reklamacja prośba rewizja zarzut uwaga
  dopuścić/dopuszczać: przestępstwo czyn naruszenie oszustwo kradzież zbrodnia zdrada nadużycie zaniedbanie fałszerstwo wykroczenie zabójstwo gwałt plagiat korupcja manipulacja uchybienie kłamstwo przemoc zaniechanie malwersacja
  wystąpić/występować: wniosek propozycja inicjatywa apel prośba żądanie roszczenie oferta skarga pozew krytyka postulat oskarżenie zapytanie przemówienie
  stosować/zastosować: przemoc represja terapia leczenie dieta szantaż nacisk przymus terror tortura presja dyskryminacja praktyka taktyka doping sankcja podstęp manewr zabieg kuracja
  odprawić/odprawiać: msza nabożeństwo modlitwa rytuał pokuta modły egzorcyzm obrzęd liturgia ceremonia rekolekcje czary
  odmówić/odmawiać: modlitwa pacierz
  wymierzyć/wymierzać: kara cios policzek kopniak chłosta uderzenie
  nieść: pomoc wsparcie ratunek
  wieść: życie żywot spór rozmowa dyskusja dysputa egzystencja
  wyciągnąć/wyciągać: wniosek
  rzucić/rzucać: spojrzenie wyzwanie oskarżenie uwaga pytanie propozycja obelga klątwa groźba podejrzenie przekleństwo
  przypuścić/przypuszczać: atak szturm ofensywa natarcie
  wznieść/wznosić: toast okrzyk
  cierpieć: ból głód choroba depresja bezsenność męka katusze bieda nędza niedostatek zaburzenie schorzenie dolegliwość prześladowanie
  zaciągnąć/zaciągać: kredyt dług pożyczka zobowiązanie
  osiągnąć/osiągać: sukces porozumienie kompromis zysk dochód przychód korzyść zwycięstwo postęp
  darzyć: zaufanie sympatia szacunek uczucie miłość uznanie przyjaźń sentyment niechęć podziw nienawiść
  spełnić/spełniać: funkcja rola zadanie posługa toast
  uiścić/uiszczać: opłata
  snuć: plan rozważanie domysł marzenie opowieść refleksja przypuszczenie spekulacja wspomnienie wizja intryga
  toczyć: debata negocjacja polemika rywalizacja gra rokowania zmaganie
  czynić/poczynić: zabieg spostrzeżenie odkrycie aluzja wyrzut obietnica plan zmiana wyznanie użytek
  czuć/poczuć/odczuwać: wstręt obrzydzenie odraza gniew nienawiść miłość tęsknota wdzięczność zazdrość pragnienie chęć obawa presja dyskomfort przyjemność rozczarowanie
  czuć: więź odpowiedzialność szacunek uraza pociąg wyrzut pogarda litość gorycz
  dostać/dostawać: zawał atak udar wylew gorączka zapalenie krwotok drgawka skurcz szał zadyszka lanie podwyżka
  zmówić/wznosić/zanosić: modlitwa
  zanosić/wznosić: modły
  wysnuć/wysnuwać: wniosek przypuszczenie
  wysunąć/wysuwać: propozycja żądanie zarzut postulat roszczenie oskarżenie hipoteza teza przypuszczenie sugestia zastrzeżenie wniosek
  zgłosić/zgłaszać: wniosek zastrzeżenie sprzeciw propozycja poprawka uwaga protest postulat roszczenie pretensja weto
  skierować/kierować: apel prośba pytanie zapytanie skarga zarzut groźba wniosek
  wystosować: apel protest zaproszenie prośba ultimatum ostrzeżenie petycja
  pałać: nienawiść miłość żądza chęć niechęć sympatia
  wypełnić/wypełniać: funkcja misja zadanie obowiązek
  piastować: funkcja urząd stanowisko godność mandat
  dzierżyć: władza rządy
  powziąć: decyzja uchwała zamiar postanowienie podejrzenie wątpliwość
  przedsięwziąć: krok działanie środek próba wyprawa
  doświadczyć/doświadczać: przemoc cierpienie ból dyskryminacja trudność upokorzenie prześladowanie krzywda
  zaznać/zaznawać: spokój szczęście głód miłość porażka bieda
  poddać/poddawać: analiza ocena krytyka kontrola badanie operacja zabieg leczenie weryfikacja próba tortura obróbka terapia
  dysponować: wiedza doświadczenie władza uprawnienie możliwość przewaga poparcie siła
  nosić: zamiar żałoba
  pokładać: nadzieja zaufanie ufność wiara
  wiązać: nadzieja oczekiwanie plan
  rościć: pretensja prawo
  wykazać/wykazywać: zainteresowanie aktywność tendencja skłonność inicjatywa zrozumienie odporność podobieństwo
  przejawiać: zainteresowanie skłonność aktywność tendencja inicjatywa
  wyrazić/wyrażać: zgoda sprzeciw
  uciąć/ucinać: drzemka pogawędka
  zażyć/zażywać: kąpiel odpoczynek ruch relaks
  urządzić/urządzać: awantura polowanie obława demonstracja
  udać/udawać: podróż spacer pielgrzymka
  wyprowadzić/wyprowadzać: cios atak kontra
  pobierać: nauka lekcja
  zaliczyć/zaliczać: upadek wpadka występ debiut asysta
  zanotować/notować/odnotować: wzrost spadek strata zysk
  uknuć/knuć: spisek intryga
  płatać/spłatać: figiel psikus
  prawić: komplement kazanie
  zdać/zdawać: relacja sprawozdanie raport
  wyświadczyć/wyświadczać: przysługa grzeczność
  roztaczać/roztoczyć: opieka nadzór
  otaczać/otoczyć: opieka troska szacunek
  znaleźć/znajdować: zastosowanie odzwierciedlenie potwierdzenie odbicie uzasadnienie
idioms:
  mieć: miejsce racja oko głowa serce nos uwaga sumienie konto pieniek ręka wzgląd czynienie myśl gest klasa pietro chrapka kark zanadrze pamięć podorędzie plecy łeb dusza język bzik kręciek dupa głos
  wziąć/brać: uwaga góra strona serce łapa siła przykład wzgląd łeb noga cel łup celownik warsztat tapeta lupa obrót bark garść ręka rachuba początek litość diabeł nawias język spytki klata róg karb
  dać/dawać: rada spokój słowo głowa plama ciało wiara noga upust kosz kość wycisk czad drapak dupa łapa mat pole początek życie gardło nauczka cynk myślenie zrozumienie
  zwrócić/zwracać: uwaga
  zdać/zdawać: sprawa egzamin
  zabrać/zabierać: głos
  dojść/dochodzić: skutek wniosek głos porozumienie władza przekonanie ład zdrowie sedno
  wejść/wchodzić: życie gra skład rachuba droga krew nawyk głowa słowo parada posiadanie historia szczegół
  stawić/stawiać: czoło
  postawić: kropka sprawa noga karta
  położyć/kłaść: kres nacisk łapa kłoda karb głowa szala łopatka ręka podwalina akcent
  stracić/tracić: głowa życie twarz oko grunt rachuba wątek serce pole
  trzymać: kciuk ręka język strona fason puls ryza szach garść dystans nerw sztama poziom
  rzucić/rzucać: oko światło cień rękawica kłoda ręcznik słowo wiatr mięso pastwa kolano
  pójść/iść: ręka para łatwizna całość marne dno rozum droga ugoda kompromis ślad łeb dym zapomnienie parada ogień
  stanąć/stać: czoło wysokość przeszkoda głowa straż noga droga oko gardło dąb stanowisko strona znak mur miejsce kobierzec
  paść/padać: ofiara łup trup kolano twarz
  bić: rekord brawo alarm głowa piana pierś oko pokłon
  zrobić/robić: furora wrażenie koń balon bok złość łaska swoje oko
  przyjść/przychodzić: głowa myśl świat pomoc sukurs trud łatwość
  wyjść/wychodzić: jaw mąż założenie bok prosta światło skóra twarz dobre
  dotrzymać/dotrzymywać: słowo krok towarzystwo
  ujrzeć: światło
  spędzać: sen
  dolać/dolewać: oliwa
  przymknąć/przymykać: oko
  załamywać: ręka
  zachodzić: głowa
  wprowadzić/wprowadzać: życie błąd czyn
  wcielić/wcielać: życie
  postawić/stawiać: krzyżyk szala ostrze pion głowa mur znak
  pobić: rekord
  wpaść/wpadać: oko ucho ręka pomysł trop sidło tarapaty
  ulegać: wątpliwość kwestia
  podać/podawać: wątpliwość ręka dymisja wiadomość
  odejść/odchodzić: zmysł lamus kwitek
  wyciągnąć/wyciągać: ręka konsekwencja kopyto
  zająć/zajmować: stanowisko głowa
  przywiązywać/przykładać: waga
  przyłożyć/przykładać: ręka
  zaprzątać/zawracać/łamać/suszyć: głowa
  łamać/złamać: serce słowo
  owijać: bawełna
  umyć/umywać/zacierać/rozkładać: ręka
  patrzeć: palec ręka
  mydlić: oko
  kręcić: nos
  zadzierać/utrzeć/wtykać: nos
  zacisnąć/zaciskać: pas ząb
  puścić/puszczać: oko płaz para dym wodza farba
  zbić/zbijać: trop kokos bąk
  przelać/przelewać: czara krew
  zapiąć/dopiąć: guzik
  dopiąć: cel
  ruszyć/ruszać: kopyto głowa
  leżeć: serce podstawa gestia odłóg
  wisieć: włosek powietrze
  zapaść/zapadać: pamięć klamka
  zapierać: dech
  mrozić: krew
  grać: nerw zwłoka skrzypce
  działać: nerw
  wieść/wodzić: prym rej nos
  wywrzeć/odcisnąć/odciskać: piętno
  zbierać/zebrać: żniwo cięgi laur
  spocząć/spoczywać: laur
  spalić/spełznąć: panewka
  odbić/odbijać: echo czkawka piłeczka
  uchylić/uchylać: rąbek
  przechylić/przechylać: szala
  przetrzeć/przecierać: szlak
  przełamać/przełamywać: lód
  złożyć/składać: broń
  oddać/oddawać: życie duch sprawiedliwość pole
  wyzionąć: duch
  odebrać/odbierać: życie mowa
  zejść/schodzić: plan manowce
  zachować/zachowywać: twarz krew
  dodać/dodawać: skrzydło
  podciąć/podcinać: skrzydło
  pociągnąć/pociągać: odpowiedzialność sznurek
  wymierzyć/wymierzać: sprawiedliwość
  przykuć/przykuwać: uwaga
  zadać/zadawać: kłam szyk
causatives:
  spowodować/powodować: wypadek szkoda strata śmierć wzrost spadek zmiana kolizja pożar obrażenie zagrożenie opóźnienie katastrofa zniszczenie uszkodzenie utrata awaria wybuch zakłócenie zaburzenie choroba ból uraz uszczerbek kryzys zamieszanie utrudnienie pogorszenie zwiększenie ograniczenie problem trudność konieczność zgon
  wywołać/wywoływać: reakcja oburzenie dyskusja panika protest skandal kontrowersja emocja niepokój wojna strach lęk zdziwienie zdumienie zainteresowanie sprzeciw niezadowolenie gniew złość śmiech uśmiech zachwyt entuzjazm sensacja poruszenie zamieszanie konflikt spór kryzys awantura szok wstrząs ból choroba napięcie obawa wrażenie skojarzenie skutek konsternacja
  budzić/wzbudzić/wzbudzać: wątpliwość zainteresowanie niepokój obawa zaufanie podziw kontrowersja emocja nadzieja sprzeciw podejrzenie strach lęk groza przerażenie szacunek respekt sympatia niechęć odraza wstręt zazdrość litość współczucie ciekawość zachwyt entuzjazm zdziwienie zdumienie oburzenie zastrzeżenie nieufność skojarzenie sensacja opór uznanie
  dać/dawać: możliwość szansa prawo nadzieja satysfakcja przewaga pewność poczucie okazja władza uprawnienie dostęp swoboda wolność radość przyjemność szczęście siła korzyść zysk efekt rezultat wynik powód podstawa pretekst impuls sposobność wgląd wyobrażenie pojęcie zwycięstwo prowadzenie awans zatrudnienie ochrona
  sprawić/sprawiać: przyjemność radość kłopot ból problem trudność przykrość zawód satysfakcja frajda niespodzianka ulga cierpienie wrażenie
  przynieść/przynosić: korzyść zysk strata ulga efekt skutek dochód szkoda rezultat sukces zwycięstwo sława popularność szczęście pech wstyd ujma zaszczyt radość poprawa zmiana rozczarowanie ukojenie pożytek
  stworzyć/stwarzać: zagrożenie możliwość szansa problem okazja ryzyko niebezpieczeństwo trudność warunek wrażenie pozór nadzieja perspektywa
  nałożyć/nakładać: obowiązek kara sankcja zakaz ograniczenie embargo grzywna zobowiązanie
  stracić/tracić: nadzieja kontrola przytomność zaufanie panowanie cierpliwość
  rozpocząć/rozpoczynać: praca działalność rozmowa budowa
  wszcząć/wszczynać: śledztwo postępowanie dochodzenie
  nawiązać/nawiązywać: kontakt współpraca
  zachować/zachowywać: ostrożność spokój milczenie
  zapewnić/zapewniać: bezpieczeństwo ochrona opieka dostęp pomoc wsparcie zwycięstwo awans możliwość swoboda przewaga spokój
  przyznać/przyznawać: prawo uprawnienie pomoc ulga przywilej
  nadać/nadawać: prawo uprawnienie znaczenie sens charakter status obywatelstwo
  przysporzyć/przysparzać: kłopot problem popularność trudność zmartwienie cierpienie
  nastręczać: trudność kłopot problem wątpliwość
  rodzić: obawa pytanie wątpliwość konflikt problem podejrzenie ryzyko frustracja
  napawać: optymizm duma niepokój lęk nadzieja smutek
  dostarczyć/dostarczać: emocja wrażenie rozrywka radość wzruszenie
  dodać/dodawać: odwaga otucha siła pewność energia
  wprawić/wprawiać: zakłopotanie zdumienie osłupienie zachwyt ruch
  wprowadzić/wprowadzać: zamieszanie zamęt chaos zakaz ograniczenie obowiązek
  doprowadzić/doprowadzać: śmierć upadek wypadek konflikt zmiana szał rozpacz
  narazić/narażać: strata niebezpieczeństwo ryzyko szkoda koszt
  siać: panika strach zamęt spustoszenie zniszczenie niepokój
  zadać/zadawać: ból cierpienie śmierć rana strata klęska
  wzniecić/wzniecać: pożar bunt powstanie
event_nouns: adaptacja adopcja akceptacja aktualizacja aktywność amnestia amputacja aneksja angina aplauz aprobata areszt argumentacja asysta aukcja awans bankructwo bezradność bezrobocie bieg biegunka blokada bojkot bombardowanie bójka bunt ceremonia chrzest ciąża ciekawość cierpienie cukrzyca debiut defilada degustacja dekoracja demonstracja demontaż deportacja determinacja dezercja dominacja doping dostawa dowodzenie dyskryminacja dyskwalifikacja dystrybucja ekspansja ekspedycja eksplozja eksport ekstradycja eliminacja emigracja emisja entuzjazm epidemia eskalacja euforia fascynacja finansowanie frustracja fuzja gniew gotowość groźba grypa hańba histeria import impreza improwizacja inauguracja infekcja ingerencja inspiracja instalacja integracja intryga izolacja jazda kapitulacja kaszel katar katastrofa kłamstwo kłótnia kompromitacja komunikacja konferencja konfiskata konflikt konfrontacja konkurencja konserwacja konsumpcja koordynacja korupcja krytyka krzyk lądowanie legalizacja lektura licytacja lojalność manifestacja manipulacja marsz medytacja migracja mobilizacja montaż motywacja myśl namysł napaść napięcie nieobecność nieporozumienie niepowodzenie nieufność niezadowolenie niezależność nominacja obchody obecność obława obniżka obraza obrona ochrona odbudowa odmowa odpoczynek odporność odwiedziny odwrót ogłoszenie okupacja opis optymizm organizacja oszczerstwo otyłość pobicie pobyt pochwała podwyżka pogarda pogoń pogrzeb pojednanie pokusa polowanie poród porwanie postulat poszanowanie potwierdzenie powitanie powrót powstanie pożegnanie pragnienie prognoza prowokacja przeprosiny przeprowadzka przerażenie przesłuchanie przetwarzanie przewóz przyjazd przyjaźń przyjęcie przymus publikacja ratunek ratyfikacja realizacja recenzja refleksja regulacja rekonstrukcja reorganizacja rewanż rewolucja rozbiórka rozbudowa rozłam rozpacz rozpad rozprawa rozstanie rozwój rywalizacja sabotaż solidarność spekulacja spisek spowiedź sprawdzian starcie start sugestia szczepienie śmiech śpiew tęsknota tolerancja tortura transfer transformacja transport troska ucieczka uczestnictwo upadek uroczystość uścisk uśmiech utrata uzależnienie uzasadnienie wahanie wdzięczność wędrówka wezwanie wiec wierność wybuch wychowanie wyjazd wyprawa wyścig wystąpienie wyznanie zabawa zachęta zachowanie zachwyt zakażenie zakłócenie zapalenie zapowiedź zaproszenie zarządzanie zaskoczenie zazdrość zderzenie zdumienie zdziwienie zebranie zemsta zjazd zwolnienie żałoba zdarzenie wydarzenie incydent zjawisko zatrudnienie odszkodowanie rekompensata wynagrodzenie własność różnica przeszkoda konieczność przejście zakończenie rozpoczęcie stwierdzenie odkrywanie przejazd wjazd wejście wyjście wylot przylot odlot odjazd dojazd przybycie odejście kupno utrzymanie wydanie wyróżnienie zbieg równość sprzeczność niepodległość suwerenność niebezpieczeństwo milczenie wychowywanie specyfika oprocentowanie opodatkowanie zaopatrzenie wyposażenie członkostwo przynależność dążenie zaangażowanie posunięcie przepływ wykonanie przejrzystość dopłata konkurowanie tożsamość przyrost oznakowanie mniemanie nietykalność prawdopodobieństwo posiadanie separacja klerykalizacja jurysdykcja upływ wytchnienie rewitalizacja uwarunkowanie niepewność nerwowość reprywatyzacja płacz frekwencja jedność rebelia zawirowanie patologia libacja wytwórczość twórczość autorstwo pośrednictwo bezpieczeństwo inflacja wydajność przedsiębiorczość przerób przemyt obchód igrzyska mistrzostwa rozgrywki zamieszki rozruchy zaręczyny oświadczyny przenosiny porządkowanie abdykacja absencja abstynencja adoracja afirmacja akcesja aklimatyzacja akredytacja aktywizacja akumulacja alarm alienacja analogia animozja anulowanie apatia arbitraż archiwizacja arogancja asekuracja asymilacja automatyzacja autoryzacja beatyfikacja bezczynność bezkarność bezsilność bierność bijatyka biopsja bliskość bluźnierstwo błaganie brawura brutalność centralizacja certyfikacja cenzura chciwość chuligaństwo czujność czułość decentralizacja dedukcja definicja deflacja delegalizacja dementi demobilizacja demokratyzacja demoralizacja denominacja deregulacja desperacja destabilizacja destrukcja detonacja dewaluacja dezaprobata dezinformacja dezorientacja dializa digitalizacja dobroć dojrzałość dokonanie dokładność domniemanie dopływ doręczenie dostosowanie doznanie drwina drżenie dyktat dyskrecja dywersyfikacja dzierżawa efektywność ekscytacja ekstaza emancypacja empatia ewaluacja fermentacja finalizacja flirt fobia furia globalizacja gospodarowanie gościnność gromadzenie harmonizacja hojność hospitalizacja ignorancja imigracja imitacja implementacja indeksacja indoktrynacja industrializacja infiltracja informatyzacja inicjacja innowacja inscenizacja insynuacja intensyfikacja interakcja internowanie irytacja kanonizacja karalność kastracja kolaboracja kolonizacja kolportaż kompensacja komplikacja koncentracja konsensus konsolidacja konspiracja konstatacja kontemplacja kontynuacja konwersja kooperacja koronacja kpina kraksa kremacja kumulacja lament lekceważenie lekkomyślność liberalizacja lincz lichwa lokalizacja łapówkarstwo łaska maltretowanie marginalizacja marnotrawstwo melancholia miłosierdzie mobbing molestowanie nacjonalizacja nadużywanie nagonka najem namowa namiętność napływ naprawianie narzekanie naśladowanie natchnienie nawrócenie negacja neutralizacja neutralność niedopatrzenie niedowierzanie niegospodarność niekompetencja niemoc niemożność nieposłuszeństwo niepełnosprawność niesprawiedliwość nietolerancja niewiedza niewinność niewydolność niewypłacalność niezdolność niezgoda niezgodność normalizacja nostalgia obalenie obciążenie obojętność odbiór odchudzanie oddanie odkupienie odmienność odnowa odpływ odprężenie odrodzenie odroczenie odrzucenie odstąpienie odstępstwo odtworzenie odzyskanie okrucieństwo omdlenie omówienie opanowanie opracowanie optymalizacja osiedlenie ostrożność oświecenie otwartość owacja ożywienie parada penalizacja perswazja pesymizm pielęgnacja planowanie pobór pochód pochówek pocieszenie podejrzliwość podniecenie podporządkowanie podróżowanie podtopienie pogróżka pogwałcenie pojmanie pokora pomówienie poniżenie popyt podaż poronienie posłuszeństwo pośpiech potępienie potknięcie potrącenie potyczka powołanie powódź pozdrowienie pożądanie prenumerata prewencja procesja projekcja protekcja przebaczenie przebudzenie przeciążenie przeciwdziałanie przedawkowanie przegrupowanie przekazanie przekroczenie przekupstwo przeładunek przemarsz przeoczenie przepowiednia przerzut przesiedlenie przestój prześladowanie przewidywanie przeziębienie przygnębienie przystąpienie przywiązanie przywitanie przywrócenie racjonalizacja radykalizacja rajd reaktywacja recesja recykling recytacja redystrybucja refundacja regeneracja rekultywacja repatriacja resocjalizacja riposta rotacja rozgoryczenie rozbrojenie rozłąka rozmyślanie rozpowszechnianie rozproszenie rozstrzelanie rozwaga rzetelność samodzielność samotność samowola sceptycyzm skazanie skrucha skupienie spowolnienie sprostowanie sprawność stagnacja sterylizacja strzelanina stymulacja szarża szarpanina szept szpiegostwo szyderstwo ściganie świętowanie targowanie tchórzostwo tranzyt trzęsienie tułaczka ubolewanie ubóstwo uchwalenie uchylenie ucisk uczciwość uczta udoskonalenie udostępnienie ujawnienie ukaranie ulepszenie uległość ułaskawienie ułatwienie umocnienie unieważnienie uniewinnienie upadłość upór uprzemysłowienie urbanizacja uruchomienie usprawnienie ustanowienie ustąpienie usunięcie utonięcie utworzenie utylizacja uwielbienie uwięzienie uwłaszczenie uwolnienie użycie użytkowanie wandalizm wdrożenie werbunek westchnienie włączenie wrażliwość wręczenie wspieranie współdziałanie współistnienie współudział współzawodnictwo współżycie wstrzymanie wściekłość wybaczenie wybryk wychwalanie wyciek wycofanie wyczerpanie wydalenie wygnanie wykluczenie wykorzystanie wykrycie wynajem wypoczynek wyprzedaż wyrozumiałość wyrzeczenie wysiedlenie wysyłka wytrwałość wywłaszczenie wywóz wyzwolenie wyzysk wznowienie zabezpieczanie zachorowanie zadośćuczynienie zadowolenie zaduma zagospodarowanie zaginięcie zajście zależność zamknięcie zaniepokojenie zapobieganie zaprzeczenie zaprzysiężenie zasadzka zasłabnięcie zastój zastraszanie zatwierdzenie zauroczenie zawiść zażenowanie zbawienie zbliżenie zdenerwowanie zdobycie zerwanie zesłanie zgodność zjednoczenie zmartwychwstanie zmowa znęcanie zniechęcenie zniecierpliwienie zniesienie zniesławienie znieczulenie zniknięcie zobojętnienie zryw zwalczanie zwątpienie zwiedzanie zwłoka zużycie żegluga
other_nouns: człowiek osoba kobieta mężczyzna dziecko chłopiec dziewczyna matka ojciec syn córka brat siostra żona mąż rodzina rodzic przyjaciel kolega sąsiad pan pani prezydent premier minister poseł senator radny burmistrz wójt wojewoda starosta prezes dyrektor szef kierownik pracownik rzecznik policjant prokurator sędzia adwokat świadek lekarz pacjent nauczyciel uczeń student profesor ksiądz biskup papież żołnierz generał dziennikarz autor artysta aktor zawodnik piłkarz trener kibic kierowca pasażer mieszkaniec obywatel klient właściciel rolnik turysta złodziej sprawca kandydat członek firma spółka bank sejm senat parlament partia komisja ministerstwo policja prokuratura wojsko armia szkoła uczelnia uniwersytet szpital kościół klub drużyna zespół grupa instytucja agencja fundacja stowarzyszenie zakład fabryka sklep teatr muzeum kino biblioteka hotel restauracja państwo kraj miasto wieś gmina powiat województwo region stolica dzielnica ulica droga plac park las góra rzeka jezioro morze granica teren świat ziemia pole ogród dom mieszkanie budynek pokój sala biuro kuchnia okno drzwi ściana dach podłoga most dworzec lotnisko stadion boisko samochód auto autobus pociąg tramwaj samolot statek rower komputer maszyna urządzenie sprzęt aparat telewizor radio gazeta książka list dokument papier strona obraz film płyta stół krzesło łóżko torba klucz nóż broń pistolet piłka ubranie but koszula woda chleb mleko mięso piwo wino wódka alkohol kawa herbata owoc paliwo gaz węgiel ropa złoto drewno kamień szkło powietrze krew głowa ręka noga oko twarz serce ciało włos palec pies kot koń ptak ryba zwierzę drzewo kwiat roślina rok miesiąc tydzień dzień godzina minuta sekunda chwila wiek noc wieczór poniedziałek wtorek środa czwartek piątek sobota niedziela styczeń luty marzec kwiecień maj czerwiec lipiec sierpień wrzesień październik listopad grudzień wiosna lato jesień zima pieniądz złoty dolar euro procent tysiąc milion miliard metr kilometr tona litr liczba część połowa kwota suma numer punkt polak warszawa polska europa rosja niemcy francja przedstawiciel polityk lider przewodniczący gość specjalista uczestnik sekretarz funkcjonariusz inwestor zastępca urzędnik producent działacz ludzie ekipa ratownik mistrz przywódca przeciwnik prawnik pracodawca komendant pułkownik parlamentarzysta strażak emeryt wydawca król oficer przestępca twórca napastnik organizator marszałek pilot kardynał cesarz znajomy przedsiębiorca gracz ekspert sprzedawca czytelnik wicepremier porywacz absolwent więzień związkowiec stróż inspektor wiceminister dziewczynka reżyser partner ochroniarz rencista komisarz patron rywal naczelnik agent terrorysta wyborca dowódca widz wróg ławnik robotnik nadawca fachowiec sportowiec kupiec obrońca biznesmen opiekun handlarz gospodarz dyplomata zwolennik podopieczny podatnik menedżer redaktor aktorka bandyta chirurg inżynier bramkarz duchowny partyzant reprezentant laureat książę sponsor analityk pomocnik asystent mama tata babcia dziadek wnuk wujek ciotka ambasador pełnomocnik morderca akcjonariusz informator przyjaciółka operator mediator strażnik reporter arcybiskup współpracownik pedagog rozmówca nauczycielka bohater historyk muzyk zwycięzca oszust wykonawca pisarz doktor malarz kapłan nabywca archeolog pielęgniarka studentka ekonomista koleżanka kanclerz poeta chłopak rowerzysta celnik użytkownik doradca taksówkarz fryzjer królowa uchodźca rybak notariusz konsument naukowiec górnik architekt kucharz kelner ośrodek centrum oddział instytut komitet jednostka stacja trybunał fundusz placówka przedsiębiorstwo akademia wydział resort organ siedziba ugrupowanie towarzystwo kancelaria centrala dyrekcja delegatura gabinet samorząd izba koncern redakcja laboratorium załoga stocznia spółdzielnia inspektorat poczta gimnazjum liceum przedszkole przychodnia klinika federacja ambasada konsorcjum filia komisariat wydawnictwo departament archiwum galeria filharmonia apteka parafia huta elektrownia rafineria kopalnia piekarnia kawiarnia bar pub kiosk market hipermarket bazar magazyn lokal pomieszczenie piwnica łazienka sypialnia korytarz piętro schody balkon garaż hala wieża zamek pałac dwór klasztor kaplica świątynia cmentarz grób pomnik zabytek osiedle miejscowość miasteczko wioska okolica rejon obszar strefa prowincja okręg działka grunt nieruchomość skrzyżowanie chodnik jezdnia szosa autostrada obwodnica wiadukt tor parking port basen plaża brzeg wyspa zatoka ocean wzgórze dolina łąka niebo słońce księżyc gwiazda chmura deszcz śnieg wiatr lód piasek trawa liść krzew korzeń pojazd ciężarówka karetka śmigłowiec okręt łódź motocykl taksówka wagon wózek silnik koło opona kierownica rakieta pocisk bomba granat karabin kula kamera ekran słuchawka kaseta taśma lampa zegarek fotel mebel szafa półka biurko ławka stolik szuflada tablica kartka koperta teczka paczka worek koszyk butelka szklanka talerz kubek łyżka pudełko walizka bilet paszport faktura formularz podręcznik powieść wiersz tygodnik dziennik album ulotka medal puchar flaga krzyż moneta banknot gotówka portfel kurtka spodnie sukienka płaszcz czapka kapelusz odzież obuwie papieros narkotyk lek żywność potrawa zupa ser masło jajko cukier sól ziemniak jabłko warzywo zboże olej stal miedź srebro żelazo beton cegła mur płot brama szyba słup rura kabel mózg brzuch ramię pierś szyja nos ucho usta ząb skóra kość kolano stopa dłoń kręgosłup płuco krowa świnia owca wilk lew owad mucha bydło kilogram centymetr hektar grosz złotówka kwadrans kwartał doba stulecie weekend poranek południe północ wschód zachód setka kawałek fragment odcinek egzemplarz
usually:
  mieć: prawo nadzieja wpływ problem szansa znaczenie zamiar wątpliwość kłopot obowiązek wrażenie ochota pretensja pomysł kontakt dostęp poczucie świadomość pewność doświadczenie przewaga trudność plan zastrzeżenie zaufanie żal odwaga wiedza pogląd kontrola uprawnienie zdolność skłonność tendencja umiejętność potrzeba obawa podejrzenie przekonanie przeczucie marzenie sen ambicja chęć intencja zastosowanie poparcie wypadek operacja zawał romans zwyczaj szacunek możliwość okazja pech dyżur władza
  prowadzić: działalność badanie rozmowa śledztwo postępowanie dochodzenie negocjacja praca polityka kampania akcja działanie walka wojna zajęcia wykład szkolenie obserwacja kontrola analiza dyskusja dialog debata spór rokowanie rokowania konsultacja poszukiwanie przygotowanie sprzedaż produkcja handel budowa remont życie gra korespondencja nabór rekrutacja zbiórka protest głodówka operacja terapia eksperyment nadzór współpraca czynność agitacja ostrzał rozważanie pertraktacja skup pościg inwestycja
  dokonać/dokonywać: zmiana wybór ocena analiza zakup wpłata zabójstwo morderstwo napad kradzież włamanie rozbój przestępstwo zbrodnia zamach atak oszustwo gwałt odkrycie przegląd podział korekta transakcja operacja przelew płatność wypłata wpis zgłoszenie rejestracja rezerwacja pomiar obliczenie porównanie podsumowanie otwarcie zatrzymanie przeszukanie oględziny kontrola weryfikacja selekcja wymiana naprawa modernizacja reforma nowelizacja modyfikacja czyn ustalenie rozliczenie wycena interpretacja aborcja egzekucja mord sprzedaż odbiór zniszczenie
  podjąć/podejmować: decyzja próba działanie uchwała wysiłek ryzyko interwencja staranie zobowiązanie czynność akcja walka krok
  przeprowadzić/przeprowadzać: badanie kontrola analiza rozmowa wywiad operacja zabieg akcja reforma remont test eksperyment doświadczenie wybory referendum głosowanie sondaż ankieta konsultacja śledztwo dochodzenie postępowanie atak zamach nalot szkolenie ćwiczenie próba zmiana modernizacja restrukturyzacja prywatyzacja transakcja sekcja oględziny rewizja inspekcja ocena weryfikacja kampania zbiórka pomiar ewakuacja inwentaryzacja
  udzielić/udzielać: pomoc wsparcie informacja odpowiedź wywiad poparcie rada porada zgoda zezwolenie pozwolenie kredyt pożyczka wyjaśnienie wskazówka gwarancja błogosławieństwo nagana upomnienie lekcja
  wykonać/wykonywać: praca badanie zabieg operacja czynność ruch gest manewr skok rzut ćwiczenie pomiar test analiza remont naprawa usługa obrót lot obliczenie zadanie
  odnieść/odnosić: sukces zwycięstwo wrażenie obrażenie rana korzyść triumf kontuzja
  ponieść/ponosić: odpowiedzialność strata porażka klęska śmierć wina kara ryzyko szkoda koszt
  pełnić: funkcja rola obowiązek służba dyżur warta straż misja posługa
  złożyć/składać: wniosek oferta zeznanie wizyta oświadczenie skarga propozycja życzenie życzenia obietnica przysięga ślubowanie deklaracja rezygnacja zawiadomienie wyjaśnienie hołd gratulacja kondolencje podziękowanie zamówienie odwołanie zażalenie protest podpis
  wydać/wydawać: decyzja wyrok oświadczenie opinia zgoda rozkaz polecenie zezwolenie pozwolenie orzeczenie postanowienie zakaz nakaz okrzyk
  zrobić/robić: zakup zakupy błąd postęp kariera krok przerwa badanie remont awantura analiza operacja zastrzyk ruch unik pranie przysługa krzywda wyrzut
  popełnić/popełniać: błąd przestępstwo samobójstwo zbrodnia wykroczenie czyn morderstwo zabójstwo grzech gafa pomyłka oszustwo plagiat kradzież faul nadużycie
  odbyć/odbywać: spotkanie rozmowa podróż służba staż praktyka wizyta szkolenie lot rejs narada pielgrzymka stosunek kara
  doznać/doznawać: obrażenie kontuzja uraz porażka złamanie wstrząs wstrząśnienie szok krzywda uszczerbek udar poparzenie upokorzenie olśnienie
  sprawować: władza funkcja nadzór kontrola opieka piecza rząd rządy patronat
  odegrać/odgrywać/grać: rola
  rozegrać/rozgrywać: mecz spotkanie pojedynek partia
  ulec/ulegać: zmiana wypadek poprawa pogorszenie zniszczenie uszkodzenie awaria likwidacja
  zawrzeć/zawierać: umowa porozumienie ugoda transakcja małżeństwo
  wygłosić/wygłaszać: przemówienie wykład referat mowa kazanie homilia odczyt
  toczyć/stoczyć: walka bój wojna bitwa pojedynek spór
  toczyć: rozmowa dyskusja
  wywrzeć/wywierać: wpływ nacisk presja
  zadać/zadawać: pytanie cios
  czynić/poczynić: staranie postęp przygotowanie wysiłek
  dać/dawać: odpowiedź koncert obietnica
  wziąć/brać: udział ślub kąpiel prysznic odwet
  posiadać: wiedza doświadczenie uprawnienie umiejętność zdolność prawo
  żywić: nadzieja przekonanie obawa uraza uczucie niechęć
  oddać/oddawać: strzał skok hołd cześć przysługa
  przejść/przechodzić: operacja zabieg zawał szkolenie metamorfoza
  postawić/stawiać: pytanie zarzut diagnoza opór
  cieszyć: popularność zainteresowanie powodzenie zaufanie uznanie poparcie szacunek
  świadczyć: usługa pomoc
  wyrządzić/wyrządzać: krzywda szkoda
  uprawiać: seks sport
  wnieść/wnosić: skarga oskarżenie apelacja sprzeciw
  odprawić/odprawiać: msza nabożeństwo modły
  nieść: pomoc
  wieść: życie żywot spór
  przypuścić/przypuszczać: atak szturm
  darzyć: zaufanie sympatia szacunek
  spełniać: funkcja rola
  powziąć: decyzja
  osiągnąć/osiągać: sukces
  wyświadczyć/wyświadczać: przysługa
sometimes:
  mieć: głód żądza zachcianka kaprys widok nadwyżka nadwaga niedowaga niedowład niewydolność obrzęk migrena biegunka angina białaczka nowotwór zakażenie zatrucie uszkodzenie stłuczenie poparzenie omam urojenie fobia mania trauma stres przesyt niedosyt niepewność przeświadczenie przypuszczenie mniemanie zapatrywanie stanowisko postanowienie zalecenie wskazanie przeciwwskazanie skierowanie wezwanie zapewnienie obietnica rekomendacja akredytacja dofinansowanie zatrudnienie zarobek kredyt pożyczka należność wierzytelność przygotowanie przeszkolenie szkolenie ćwiczenie sprawdzian przesłuchanie wywiad audiencja przemówienie prezentacja recital tournée walka pojedynek starcie nieporozumienie awantura nieprzyjemność przejście niepowodzenie upadek start wyjazd lot podróż pobyt przegląd remont poród cesarka terapia kuracja dieta żałoba natchnienie inspiracja fantazja ufność poważanie poszanowanie przychylność podobieństwo przydział kwalifikacje zdatność sprawność wrażliwość tolerancja skarga przewinienie uchybienie inicjatywa dyspozycja
  prowadzić: prezentacja pokaz audycja ceremonia uroczystość sesja obrada głosowanie konkurs kwerenda wyprzedaż wynajem dzierżawa transport dostawa przemyt przerób przetwórstwo utylizacja rekultywacja rewitalizacja resocjalizacja psychoterapia kuracja indoktrynacja nagonka intryga flirt romans dysputa targ zabieg kalkulacja obliczenie rozliczenie rozumowanie rozmyślanie bombardowanie manewr patrol negocjacje konsultacje
  dokonać/dokonywać: wyłączenie wykreślenie skreślenie zakupy kupno zbycie sprostowanie zaliczenie umorzenie przeliczenie przeszacowanie dopłata przedpłata emisja konwersja konsolidacja dewaluacja denominacja nacjonalizacja komercjalizacja wywłaszczenie eksmisja deportacja ewakuacja przesłuchanie rozpatrzenie omówienie charakterystyka prognoza ekspertyza audyt ratyfikacja inauguracja wręczenie przekazanie doręczenie zamknięcie rozwiązanie usunięcie uszkodzenie spustoszenie przemyt wykroczenie odwet lincz rozłam ingerencja nagranie oznaczenie przeróbka ulepszenie wyznanie
  podjąć/podejmować: ustalenie rezolucja eksperyment wyjazd marsz lot pogoń remont odbudowa modernizacja restrukturyzacja obserwacja
  przeprowadzić/przeprowadzać: rozprawa narada spotkanie zebranie wykład seminarium terapia kuracja leczenie rehabilitacja biopsja sterylizacja rekonesans zwiad kwerenda ewaluacja nowelizacja korekta modyfikacja transformacja konsolidacja nacjonalizacja denominacja rewitalizacja rozbudowa odbudowa budowa deportacja pacyfikacja bombardowanie napad rajd demonstracja pikieta rozliczenie transfer
  udzielić/udzielać: odprawa opieka głos prolongata odroczenie zaliczka wytyczna opinia sprostowanie riposta autoryzacja akredytacja ratunek przebaczenie
  wykonać/wykonywać: polecenie rozkaz zlecenie wyrok misja służba mandat kara przebudowa rozbiórka wymiana instalacja oględziny biopsja transplantacja aborcja korekta obchód zjazd przejazd wymach wykop
  odnieść/odnosić: złamanie uszczerbek poparzenie
  ponieść/ponosić: niepowodzenie sankcja
  złożyć/składać: powództwo uzupełnienie obiekcja votum przeproszenie powinszowanie śluby zapis zaproszenie apel
  zrobić/robić: wybór ocena wycena ekspertyza symulacja doświadczenie przeszczep rekonesans przeszukanie przemeblowanie przeprowadzka naprawa wymiana zamówienie wpłata podwyżka wdech wydech skłon piruet nawrót objazd przystanek drzemka kąpiel powtórka sprawdzian szkolenie spotkanie przyjęcie przedstawienie zasadzka obława skandal hałas przykrość niespodzianka
  odbyć/odbywać: audiencja przejazd marsz wyjazd ekspedycja obchód patrol mecz seans rehabilitacja leczenie kąpiel
  doznać/doznawać: zranienie przeciążenie naderwanie zerwanie kalectwo niesprawiedliwość poniżenie wstyd lęk szczęście pomoc
  przeżyć/przeżywać: katusze męczarnia cierpienie ból lęk strach niepokój miłość uniesienie upadek porażka klęska problem odrodzenie przemiana
  przejść/przechodzić: amputacja transplantacja radioterapia detoks selekcja kwalifikacja przesłuchanie rewolucja reforma
  ulec/ulegać: rozbicie zerwanie zwichnięcie przerwanie zawalenie zalanie utrata wyczerpanie zużycie rozproszenie spowolnienie podwojenie poszerzenie zawężenie odwrócenie polepszenie presja namowa
  dać/dawać: wyjaśnienie objaśnienie upoważnienie pełnomocnictwo pochwała nagana reprymenda ultimatum pożyczka kredyt krok komenda dyspozycja
  czuć/poczuć/odczuwać/odczuć: ochota zadowolenie zażenowanie niesmak znużenie podniecenie współczucie podziw przerażenie niepewność osamotnienie
  okazać/okazywać: pomoc szacunek wsparcie zainteresowanie wdzięczność zaufanie
  czynić/poczynić/uczynić: wybór zapis zakupy ukłon ruch propozycja sugestia krzywda szkoda ślub
  stosować/zastosować: kara areszt ulga groźba profilaktyka blokada cenzura
  dopuścić/dopuszczać: morderstwo rozbój napad napaść pobicie występek przewinienie faul nieprawidłowość zniewaga
  wystąpić/występować: wykład referat koncert zarzut sugestia protest
  podnieść/podnosić: zarzut krzyk alarm bunt protest
  toczyć: dialog dysputa proces postępowanie kampania
  uprawiać: handel lichwa krytykanctwo dywersja szantaż manipulacja
  posiadać: poczucie zaufanie kwalifikacje informacja akredytacja atest zastosowanie skłonność przygotowanie dług zobowiązanie
  żywić: respekt awersja odraza przeświadczenie przypuszczenie cześć
  czerpać: korzyść zysk przyjemność satysfakcja radość inspiracja
  pełnić: dozór rządy praca
  sprawować: obrzęd sakrament nabożeństwo rola służba
rarely:
  mieć: czas miejsce racja rok pieniądz dziecko dom mieszkanie samochód rodzina żona mąż syn córka brat przyjaciel kolega sąsiad wróg klient pracownik szef firma sklep siedziba biuro konto majątek ziemia broń telefon komputer dokument papier karta bilet paszport adres numer nazwa nazwisko imię tytuł forma postać kształt kolor długość wysokość szerokość powierzchnia wielkość rozmiar waga cena wzrost struktura budowa skład źródło początek koniec historia przeszłość przyszłość tradycja życie dzień godzina chwila minuta termin sezon głos punkt wynik rekord poziom pozycja warunek środek sposób metoda system program materiał dowód przykład dana rzecz sprawa sytuacja temat wyjście droga granica zasada większość budżet fundusz kapitał pensja emerytura etat zawód praca robota zajęcie lista oko ręka głowa serce twarz wersja odpowiednik zwolennik przeciwnik konkurencja gość ojciec matka wymiar styl status obywatelstwo opcja alternatywa argument projekt umowa kontrakt licencja mandat oszczędność wakacje urlop
  prowadzić: samochód auto pojazd autobus firma sklep gospodarstwo dom szkoła restauracja biuro zakład kancelaria agencja hotel klub drużyna zespół orkiestra chór program strona blog dziennik księga konto rachunek rejestr lista droga ślad dziecko pies piłka wzrost zmiana wniosek konflikt śmierć powstanie utrata spadek
  zrobić/robić: pieniądz majątek film program obiad kolacja śniadanie kawa herbata kanapka miejsce dziura rzecz lista kopia wynik matura doktorat dyplom karta wrażenie furora mina zdjęcie notatka
  dać/dawać: przykład pieniądz czas praca szansa możliwość prawo nadzieja okazja efekt wynik rezultat podstawa początek spokój słowo głowa prezent nagroda łapówka życie satysfakcja przewaga poczucie władza siła imię
  wziąć/brać: pieniądz łapówka lek tabletka narkotyk taksówka przykład uwaga strona góra ręka książka sprawa dziecko rzecz początek wzgląd
  złożyć/składać: kwiat wieniec dokument papier broń ręka jajo pieniądz mandat urząd projekt list pismo część element
  wydać/wydawać: pieniądz książka płyta album gazeta pismo dokument paszport dowód karta legitymacja wiza posiłek towar kwota majątek owoc reszta
  podjąć/podejmować: temat wątek problem kwestia sprawa pieniądz gotówka gość trop rękawica studia nauka zatrudnienie
  wykonać/wykonywać: utwór piosenka pieśń rzeźba obraz projekt kopia rysunek plan budżet ustawa umowa norma
  otrzymać/otrzymywać/dostać/dostawać: pieniądz list nagroda medal tytuł praca mieszkanie pensja emerytura prezent głos punkt dokument paczka szansa
  uzyskać/uzyskiwać: wynik tytuł dyplom mandat głos efekt kwota dostęp prawo
  posiadać: majątek broń dom mieszkanie samochód nieruchomość akcja udział dokument konto ziemia
  postawić/stawiać: pomnik dom stopa sprawa znak kropka noga
  zawrzeć/zawierać: informacja przepis zapis dana element błąd propozycja opis
  przejść/przechodzić: droga ulica granica emerytura historia etap
  oddać/oddawać: pieniądz krew życie dług władza mocz książka użytek
  osiągnąć/osiągać: cel wynik poziom wiek wysokość prędkość efekt
  stanowić: problem zagrożenie podstawa część przykład dowód wyjątek przeszkoda
  znaleźć/znajdować: praca rozwiązanie sposób miejsce czas odpowiedź wyjście
  przyjąć/przyjmować: ustawa wniosek propozycja zaproszenie oferta zasada
  ogłosić/ogłaszać: wynik konkurs przetarg upadłość
  zorganizować/organizować: spotkanie konferencja konkurs impreza koncert wystawa
  rozpocząć/rozpoczynać/zakończyć: praca działalność rozmowa budowa kariera
  zdobyć/zdobywać: nagroda medal punkt bramka tytuł doświadczenie
  spełnić/spełniać: warunek wymóg kryterium oczekiwanie marzenie obietnica
  stosować/zastosować: metoda przepis zasada lek technologia
  uprawiać: ziemia rola zboże ogród
  nosić: nazwa imię nazwisko tytuł
  zająć/zajmować: miejsce pozycja czas
  wyrazić/wyrażać: opinia nadzieja żal pogląd
