# Model-labelled: written from knowledge of the language, without consulting any corpus.
light_verbs: mieć prowadzić dokonać dokonywać podjąć podejmować przeprowadzić przeprowadzać udzielić udzielać wykonać wykonywać odnieść odnosić ponieść ponosić pełnić złożyć składać wydać wydawać zrobić robić popełnić popełniać odbyć odbywać doznać doznawać sprawować odegrać odgrywać rozegrać rozgrywać ulec ulegać zawrzeć zawierać wygłosić wygłaszać toczyć stoczyć wywrzeć wywierać zadać zadawać czynić poczynić dać dawać wziąć brać posiadać żywić odczuwać uprawiać
pairs:
  mieć: prawo nadzieja wpływ problem szansa znaczenie okazja możliwość zamiar wątpliwość kłopot obowiązek wrażenie ochota pretensja pomysł kontakt dostęp charakter poczucie świadomość pewność związek powód doświadczenie przewaga trudność plan cel zastrzeżenie zaufanie żal odwaga udział wiedza zdanie pogląd opinia wybór władza kontrola uprawnienie kompetencja zdolność skłonność tendencja talent umiejętność potrzeba obawa podejrzenie przekonanie przeczucie marzenie sen ambicja chęć intencja wola zadanie zastosowanie wartość sens siła moc poparcie wsparcie zgoda pozwolenie zezwolenie zakaz gwarancja dług zobowiązanie zaległość strata zysk dochód korzyść wypadek operacja zawał udar wylew gorączka objaw uraz kontuzja alergia depresja atak ból zaburzenie wada zaleta cecha właściwość romans stosunek relacja spotkanie rozmowa wykład występ koncert próba egzamin lekcja zajęcia urlop przerwa szczęście pech przyjemność zaszczyt satysfakcja zwyczaj nawyk szacunek respekt sympatia słabość uraza wyrzut opór skrupuł dylemat pytanie uwaga prośba propozycja życzenie wymaganie oczekiwanie roszczenie wizja wyobrażenie pojęcie rozeznanie orientacja wgląd podejście nastawienie swoboda pierwszeństwo monopol autorytet reputacja powodzenie zasługa osiągnięcie sukces wykształcenie kwalifikacja predyspozycja przebieg premiera powiązanie łączność styczność sposobność złudzenie kompleks obsesja cierpliwość nadzór piecza opieka skojarzenie wspomnienie odczucie uczucie awaria praktyka zamiłowanie upodobanie
  prowadzić: działalność badanie rozmowa śledztwo postępowanie dochodzenie negocjacja praca polityka kampania akcja działanie walka wojna zajęcia wykład lekcja szkolenie kurs warsztat obserwacja kontrola analiza dyskusja dialog debata spór rokowanie konsultacja poszukiwanie przygotowanie sprzedaż produkcja handel budowa remont inwestycja hodowla uprawa życie gra korespondencja ewidencja rejestracja nabór rekrutacja zbiórka protest strajk głodówka operacja ćwiczenie trening terapia leczenie rehabilitacja eksperyment doświadczenie test monitoring nadzór obrady współpraca wymiana czynność eksploatacja wydobycie agitacja propaganda ostrzał ofensywa atak interes praktyka rozważanie mediacja pertraktacja studium edukacja promocja skup obsługa selekcja transmisja pomiar inwigilacja
  dokonać/dokonywać: zmiana wybór ocena analiza zakup wpłata zabójstwo morderstwo napad kradzież włamanie rozbój przestępstwo zbrodnia zamach atak oszustwo gwałt odkrycie przegląd podział korekta transakcja operacja przelew płatność wypłata zapłata opłata wpis zgłoszenie rejestracja rezerwacja pomiar obliczenie porównanie podsumowanie otwarcie odsłonięcie poświęcenie zatrzymanie aresztowanie przeszukanie oględziny kontrola weryfikacja selekcja wymiana naprawa modernizacja remont przebudowa reforma nowelizacja modyfikacja poprawka przewrót przełom wyczyn czyn cud ustalenie rozliczenie wycena interpretacja wykładnia prezentacja identyfikacja klasyfikacja aborcja egzekucja mord masakra inwazja agresja zwrot sprzedaż inwestycja odbiór zapis próba rozstrzygnięcie naruszenie zniszczenie przesunięcie cięcie redukcja rewizja przekład obserwacja
  podjąć/podejmować: decyzja próba działanie uchwała praca współpraca krok wysiłek ryzyko walka rozmowa interwencja inicjatywa staranie wyzwanie zobowiązanie czynność akcja działalność negocjacja dyskusja dialog leczenie nauka studia strajk protest pościg poszukiwanie postanowienie rozstrzygnięcie trud reanimacja śledztwo badanie polemika przygotowanie
  przeprowadzić/przeprowadzać: badanie kontrola analiza rozmowa wywiad operacja zabieg akcja reforma remont test eksperyment doświadczenie wybory referendum głosowanie sondaż ankieta konsultacja śledztwo dochodzenie postępowanie atak zamach nalot szkolenie ćwiczenie trening próba zmiana modernizacja restrukturyzacja prywatyzacja transakcja sekcja oględziny rewizja przeszukanie inspekcja audyt przegląd ocena weryfikacja selekcja rekrutacja nabór egzamin konkurs przetarg kampania zbiórka spis pomiar ewakuacja debata dyskusja inwentaryzacja przeszczep transplantacja symulacja ekspertyza losowanie lekcja renowacja
  udzielić/udzielać: pomoc wsparcie informacja odpowiedź wywiad poparcie rada porada zgoda zezwolenie pozwolenie kredyt pożyczka wyjaśnienie wskazówka gwarancja poręczenie absolutorium ślub błogosławieństwo rozgrzeszenie nagana upomnienie reprymenda lekcja korepetycja konsultacja dotacja rabat pełnomocnictwo upoważnienie świadczenie pouczenie komentarz wypowiedź
  wykonać/wykonywać: praca zadanie badanie zabieg operacja czynność zawód obowiązek ruch gest manewr skok rzut ćwiczenie telefon pomiar test analiza remont naprawa usługa robota krok obrót lot zwrot przegląd ekspertyza obliczenie egzekucja próba działalność przelew strzał taniec zdjęcie
  odnieść/odnosić: sukces zwycięstwo wrażenie obrażenie rana korzyść triumf kontuzja uraz skutek porażka
  ponieść/ponosić: odpowiedzialność koszt strata porażka klęska śmierć konsekwencja wina kara ryzyko szkoda wydatek nakład ofiara fiasko uszczerbek
  pełnić: funkcja rola obowiązek służba dyżur warta straż misja posługa zadanie wachta nadzór
  złożyć/składać: wniosek oferta zeznanie wizyta oświadczenie skarga propozycja życzenie obietnica przysięga ślubowanie deklaracja rezygnacja dymisja zawiadomienie doniesienie wyjaśnienie podpis hołd gratulacja kondolencje podziękowanie zamówienie odwołanie apelacja zażalenie protest sprzeciw pozew reklamacja sprawozdanie meldunek raport ślub ofiara zapewnienie kasacja interpelacja wypowiedzenie pocałunek
  wydać/wydawać: decyzja wyrok oświadczenie opinia zgoda rozkaz polecenie zezwolenie pozwolenie orzeczenie postanowienie zakaz nakaz zarządzenie rozporządzenie werdykt komunikat ostrzeżenie zalecenie dyspozycja okrzyk jęk sąd ocena instrukcja komenda rekomendacja
  zrobić/robić: zakup zdjęcie błąd postęp kariera krok porządek przerwa badanie remont interes użytek wyjątek uwaga awantura zamieszanie przegląd test analiza operacja zastrzyk wywiad ruch gest mina zwrot unik pranie ćwiczenie próba eksperyment przysługa krzywda wyrzut wymówka aluzja plan notatka wycieczka spacer zmiana przelew rezerwacja masaż makijaż żart kawał skok podsumowanie
  popełnić/popełniać: błąd przestępstwo samobójstwo zbrodnia wykroczenie czyn morderstwo zabójstwo grzech gafa pomyłka oszustwo plagiat kradzież faul nietakt głupstwo nadużycie fałszerstwo zdrada
  odbyć/odbywać: kara spotkanie rozmowa podróż służba staż praktyka wizyta szkolenie lot rejs trening narada wyrok pielgrzymka spacer wycieczka stosunek konsultacja kurs posiedzenie kwarantanna
  doznać/doznawać: obrażenie kontuzja uraz porażka złamanie wstrząs wstrząśnienie szok krzywda uszczerbek udar zawał poparzenie upokorzenie zawód olśnienie uczucie ulga rozczarowanie przemoc uszkodzenie
  sprawować: władza funkcja nadzór kontrola opieka piecza rząd urząd mandat patronat kierownictwo zarząd
  odegrać/odgrywać/grać: rola
  rozegrać/rozgrywać: mecz spotkanie partia pojedynek sparing turniej set runda bitwa
  zagrać: mecz koncert rola sparing
  ulec/ulegać: zmiana wypadek poprawa pogorszenie zniszczenie uszkodzenie awaria likwidacja przedawnienie zwiększenie zmniejszenie skrócenie wydłużenie rozkład zatrucie przekształcenie degradacja złudzenie wrażenie osłabienie ograniczenie rozwiązanie opóźnienie spalenie
  zawrzeć/zawierać: umowa porozumienie ugoda małżeństwo kompromis transakcja sojusz kontrakt układ pakt rozejm znajomość związek
  wygłosić/wygłaszać: przemówienie wykład referat mowa kazanie homilia oświadczenie opinia orędzie odczyt prelekcja pogląd uwaga laudacja monolog
  toczyć/stoczyć: walka bój wojna bitwa pojedynek spór rozmowa dyskusja batalia
  wywrzeć/wywierać: wpływ nacisk presja
  zadać/zadawać: pytanie cios uderzenie pchnięcie
  czynić/poczynić/uczynić: staranie postęp krok przygotowanie wysiłek uwaga ustalenie inwestycja zakup obserwacja założenie ustępstwo wyjątek zarzut gest próba zastrzeżenie oszczędność
  dać/dawać: odpowiedź rada koncert występ popis pokaz przykład znak sygnał gwarancja zgoda obietnica dowód wyraz świadectwo wsparcie rozkaz pozwolenie nur
  wziąć/brać: udział ślub kąpiel prysznic odpowiedzialność rozwód urlop kredyt pożyczka odwet oddech rozbieg zamach lekcja
  posiadać: wiedza doświadczenie uprawnienie prawo umiejętność zdolność kwalifikacja zezwolenie wykształcenie właściwość cecha władza wartość dostęp kompetencja
  żywić: nadzieja przekonanie obawa uraza uczucie niechęć sympatia szacunek podejrzenie nienawiść
  czuć/poczuć/odczuwać/odczuć: ból strach lęk potrzeba ulga żal satysfakcja niepokój radość niechęć zmęczenie głód wstyd złość niedosyt sympatia respekt duma smutek
  uprawiać: sport seks polityka propaganda hazard turystyka prostytucja nierząd
  oddać/oddawać: strzał skok głos hołd cześć przysługa rzut salwa
  przejść/przechodzić: operacja badanie szkolenie zabieg zawał kryzys rehabilitacja leczenie test kontrola remont modernizacja metamorfoza przemiana kurs choroba terapia ewolucja
  przeżyć/przeżywać: kryzys szok wstrząs przygoda rozkwit dramat tragedia załamanie rozczarowanie stres trudność renesans
  postawić/stawiać: pytanie zarzut diagnoza opór warunek wymaganie żądanie teza hipoteza krok ultimatum
  otrzymać/otrzymywać/dostać/dostawać: pomoc wsparcie zgoda odpowiedź polecenie rozkaz propozycja pozwolenie zezwolenie kara
  uzyskać/uzyskiwać: zgoda poparcie pomoc zezwolenie pozwolenie odpowiedź
  cieszyć: popularność zainteresowanie powodzenie zaufanie uznanie poparcie szacunek opinia sława autorytet
  świadczyć: usługa pomoc praca
  wyrządzić/wyrządzać: krzywda szkoda
  wnieść/wnosić: skarga oskarżenie apelacja pozew odwołanie sprzeciw wkład opłata poprawka protest zastrzeżenie kasacja
  dopuścić/dopuszczać: przestępstwo czyn naruszenie oszustwo kradzież zbrodnia zdrada nadużycie zaniedbanie fałszerstwo
  wystąpić/występować: wniosek propozycja inicjatywa apel prośba żądanie roszczenie
  stosować/zastosować: przemoc represja terapia leczenie dieta szantaż nacisk
  odprawić/odprawiać: msza nabożeństwo modlitwa rytuał pokuta
  odmówić/odmawiać: modlitwa pacierz
  wymierzyć/wymierzać: kara cios policzek
  nieść: pomoc
  wieść: życie żywot spór
  wyciągnąć/wyciągać: wniosek
  rzucić/rzucać: spojrzenie wyzwanie oskarżenie
  przypuścić/przypuszczać: atak szturm
  wznieść/wznosić: toast okrzyk
  cierpieć: ból głód choroba depresja bezsenność
  zaciągnąć/zaciągać: kredyt dług pożyczka zobowiązanie
  osiągnąć/osiągać: sukces porozumienie kompromis zysk
  darzyć: zaufanie sympatia szacunek uczucie miłość
  spełnić/spełniać: funkcja rola
  uiścić/uiszczać: opłata
  snuć: plan rozważanie domysł marzenie opowieść
idioms:
  mieć: miejsce racja oko głowa serce nos uwaga sumienie konto pieniek ręka wzgląd
  wziąć/brać: uwaga góra strona serce łapa siła przykład wzgląd łeb noga cel
  dać/dawać: rada spokój słowo głowa plama ciało wiara noga upust kosz
  zwrócić/zwracać: uwaga
  zdać/zdawać: sprawa egzamin
  zabrać/zabierać: głos
  dojść/dochodzić: skutek wniosek głos
  wejść/wchodzić: życie gra skład rachuba droga
  stawić/stawiać: czoło
  postawić: kropka sprawa noga karta
  położyć/kłaść: kres nacisk łapa
  stracić/tracić: głowa życie twarz oko
  trzymać: kciuk ręka język strona fason
  rzucić/rzucać: oko światło cień rękawica kłoda
  pójść/iść: ręka para łatwizna całość
  stanąć/stać: czoło wysokość przeszkoda głowa straż
  paść/padać: ofiara łup
  bić: rekord brawo alarm głowa
  zrobić/robić: furora wrażenie
  przyjść/przychodzić: głowa myśl świat
  wyjść/wychodzić: jaw mąż założenie
  dotrzymać/dotrzymywać: słowo krok
  ujrzeć: światło
  spędzać: sen
  dolać/dolewać: oliwa
  przymknąć/przymykać: oko
  załamywać: ręka
  zachodzić: głowa
causatives:
  spowodować/powodować: wypadek szkoda strata śmierć wzrost spadek zmiana kolizja pożar obrażenie zagrożenie opóźnienie
  wywołać/wywoływać: reakcja oburzenie dyskusja panika protest skandal kontrowersja emocja niepokój wojna
  budzić/wzbudzić/wzbudzać: wątpliwość zainteresowanie niepokój obawa zaufanie podziw kontrowersja emocja nadzieja sprzeciw podejrzenie
  dać/dawać: możliwość szansa prawo nadzieja satysfakcja przewaga pewność poczucie okazja
  sprawić/sprawiać: przyjemność radość kłopot ból problem trudność przykrość zawód
  przynieść/przynosić: korzyść zysk strata ulga efekt skutek
  stworzyć/stwarzać: zagrożenie możliwość szansa problem okazja
  nałożyć/nakładać: obowiązek kara sankcja
  stracić/tracić: nadzieja kontrola przytomność zaufanie panowanie cierpliwość
  rozpocząć/rozpoczynać: praca działalność rozmowa budowa
  wszcząć/wszczynać: śledztwo postępowanie dochodzenie
  nawiązać/nawiązywać: kontakt współpraca
  zachować/zachowywać: ostrożność spokój milczenie
event_nouns: adaptacja adopcja akceptacja aktualizacja aktywność amnestia amputacja aneksja angina aplauz aprobata areszt argumentacja asysta aukcja awans bankructwo bezradność bezrobocie bieg biegunka blokada bojkot bombardowanie bójka bunt ceremonia chrzest ciąża ciekawość cierpienie cukrzyca debiut defilada degustacja dekoracja demonstracja demontaż deportacja determinacja dezercja dominacja doping dostawa dowodzenie dyskryminacja dyskwalifikacja dystrybucja ekspansja ekspedycja eksplozja eksport ekstradycja eliminacja emigracja emisja entuzjazm epidemia eskalacja euforia fascynacja finansowanie frustracja fuzja gniew gotowość groźba grypa hańba histeria import impreza improwizacja inauguracja infekcja ingerencja inspiracja instalacja integracja intryga izolacja jazda kapitulacja kaszel katar katastrofa kłamstwo kłótnia kompromitacja komunikacja konferencja konfiskata konflikt konfrontacja konkurencja konserwacja konsumpcja koordynacja korupcja krytyka krzyk lądowanie legalizacja lektura licytacja lojalność manifestacja manipulacja marsz medytacja migracja mobilizacja montaż motywacja myśl namysł napaść napięcie nieobecność nieporozumienie niepowodzenie nieufność niezadowolenie niezależność nominacja obchody obecność obława obniżka obraza obrona ochrona odbudowa odmowa odpoczynek odporność odwiedziny odwrót ogłoszenie okupacja opis optymizm organizacja oszczerstwo otyłość pobicie pobyt pochwała podwyżka pogarda pogoń pogrzeb pojednanie pokusa polowanie poród porwanie postulat poszanowanie potwierdzenie powitanie powrót powstanie pożegnanie pragnienie prognoza prowokacja przeprosiny przeprowadzka przerażenie przesłuchanie przetwarzanie przewóz przyjazd przyjaźń przyjęcie przymus publikacja ratunek ratyfikacja realizacja recenzja refleksja regulacja rekonstrukcja reorganizacja rewanż rewolucja rozbiórka rozbudowa rozłam rozpacz rozpad rozprawa rozstanie rozwój rywalizacja sabotaż solidarność spekulacja spisek spowiedź sprawdzian starcie start sugestia szczepienie śmiech śpiew tęsknota tolerancja tortura transfer transformacja transport troska ucieczka uczestnictwo upadek uroczystość uścisk uśmiech utrata uzależnienie uzasadnienie wahanie wdzięczność wędrówka wezwanie wiec wierność wybuch wychowanie wyjazd wyprawa wyścig wystąpienie wyznanie zabawa zachęta zachowanie zachwyt zakażenie zakłócenie zapalenie zapowiedź zaproszenie zarządzanie zaskoczenie zazdrość zderzenie zdumienie zdziwienie zebranie zemsta zjazd zwolnienie żałoba
other_nouns: człowiek osoba kobieta mężczyzna dziecko chłopiec dziewczyna matka ojciec syn córka brat siostra żona mąż rodzina rodzic przyjaciel kolega sąsiad pan pani prezydent premier minister poseł senator radny burmistrz wójt wojewoda starosta prezes dyrektor szef kierownik pracownik rzecznik policjant prokurator sędzia adwokat świadek lekarz pacjent nauczyciel uczeń student profesor ksiądz biskup papież żołnierz generał dziennikarz autor artysta aktor zawodnik piłkarz trener kibic kierowca pasażer mieszkaniec obywatel klient właściciel rolnik turysta złodziej sprawca kandydat członek firma spółka bank sejm senat parlament partia komisja ministerstwo policja prokuratura wojsko armia szkoła uczelnia uniwersytet szpital kościół klub drużyna zespół grupa instytucja agencja fundacja stowarzyszenie zakład fabryka sklep teatr muzeum kino biblioteka hotel restauracja państwo kraj miasto wieś gmina powiat województwo region stolica dzielnica ulica droga plac park las góra rzeka jezioro morze granica teren świat ziemia pole ogród dom mieszkanie budynek pokój sala biuro kuchnia okno drzwi ściana dach podłoga most dworzec lotnisko stadion boisko samochód auto autobus pociąg tramwaj samolot statek rower komputer maszyna urządzenie sprzęt aparat telewizor radio gazeta książka list dokument papier strona obraz film płyta stół krzesło łóżko torba klucz nóż broń pistolet piłka ubranie but koszula woda chleb mleko mięso piwo wino wódka alkohol kawa herbata owoc paliwo gaz węgiel ropa złoto drewno kamień szkło powietrze krew głowa ręka noga oko twarz serce ciało włos palec pies kot koń ptak ryba zwierzę drzewo kwiat roślina rok miesiąc tydzień dzień godzina minuta sekunda chwila wiek noc wieczór poniedziałek wtorek środa czwartek piątek sobota niedziela styczeń luty marzec kwiecień maj czerwiec lipiec sierpień wrzesień październik listopad grudzień wiosna lato jesień zima pieniądz złoty dolar euro procent tysiąc milion miliard metr kilometr tona litr liczba część połowa kwota suma numer punkt
