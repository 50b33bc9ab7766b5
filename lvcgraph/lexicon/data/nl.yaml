# Model-labelled: written from knowledge of the language. No corpus or list was consulted.
# docs/lexicon.md explains each key.
light_verbs: doen maken hebben nemen geven plegen voeren houden uitvoeren verrichten krijgen leveren stellen
  afleggen verlenen uitoefenen lijden ondergaan spelen treffen brengen bieden besteden ondernemen begaan
  sluiten oplopen boeken trekken uitbrengen indienen ondervinden behalen uiten tonen dragen lopen aangaan
  vellen verstrekken ontvangen koesteren genieten vertonen werpen schenken aanbrengen vervullen doorvoeren
  slaan
usually:
  doen: aanbetaling aanbeveling aanbieding aanbod aangift aangifte aankondiging aankoop aanpassing aanval
    aanvraag aanzoek afwas auditie bekentenis beklag belofte beloftes beroep bestelling betaling bewering
    bod boodschap concessie constatering donatie dutje eindexamen ervaring examen experiment gebed gok
    greep handreiking huiszoeking huwelijksaanzoek ingreep inkoop inspanning interventie inval investering
    kerstaankop marktonderzoek mededeling melding meting middagdutje missie-arbeid moeite moordpoging
    navraag observatie oefening onderzoek ontdekking onthulling ontsnappingspoging opgave opoffering oproep
    ordevoorstel poging proef recordpoging reservering schenking screening sprong stap steekproefcontrole
    storting suggestie tegenbod tegenexpertise tegenvoorstel telling test toegeving toetredingsverzoek
    toezegging toezeggingen uitgave uitlating uitspraak uitvinding vaststelling veldonderzoek verslag
    verzoek vondst voorspelling voorstel voorstellen waarneming werk wetsvoorstel zelfmoordpoging zet
  maken: aanmerking aanspraak afspraak afsprak afweging analyse analyses bedenking begin belofte beoordelingsfout
    berekening beweging bezwaar blunder boottocht boswandeling buiging buiklanding comeback cruise debuut
    denkfout doorstart duik excuus fietstocht fout foutje gebaar gebruik grap grapje inbreuk indeling
    inhaalslag inschatting inschattingsfout keus keuze keuzes kosten-batenanalyse landing melding misbruik
    noodlanding ommetje omweg onderscheid opmerking optelsom overstap oversteek overtocht overtreding
    praatje proefrit proefvlucht reclame reis reisje rekenfout rentree reuzensprong risico-analyse risicobeoordeling
    rit ritje rondreis rondvaart rondvlucht ruzie salto schatting schijnbeweging selectie sprong start
    studiekeuze tocht tochtje toespeling treinreis trektocht tussenlanding tussenstop uitstapje uitzondering
    val vergelijking vergissing vermelding verwijt vlucht vluchtpoging voorbehoud vooruitgang vordering
    wandeling wandeltocht wereldreis winst
  hebben: aandacht aanvaring aanzuigeffect affaire afkeer afspraak alleenrecht ambitie angst baat bedenking
    bedoeling begrip behoefte belang belangstelling berouw beslissingsbevoegdheid bevoegdheid bewondering
    bezwaar bijeenkomst buikpijn conflict contact dialoog discussie dorst drang droom eerbied effect ervaring
    geduld gesprek gevoel gewetensbezwaar haast heimwee hekel honger hoofdpijn hoofdschuld hoop impact
    indruk initiatiefrecht inspraak intentie interesse invloed kennis koorts kritiek last medelijden medeverantwoordelijkheid
    mening meningsverschil moeite nachtmerrie neiging onenigheid ongeluk ontmoeting ontzag overleg pijn
    plan plezier pretentie probleem recht relatie respect ruzie schuldgevoel seks sneeuwbaleffect spijt
    stimulanswerking succes sympathie toezichtbevoegdheid twijfel uitwerking verdriet verhuurrecht verlangen
    vermoeden vertrouwen verwachting voorgevoel voorkeur voorliefde voornemen voorrecht vrees waardering
    wantrouwen wens woordenwisseling zeggenschap
  nemen: aanloop actie afscheid bad beslissing besluit douche duik hap hoekschop initiatief kijkje maatregel
    meerderheidsbesluit meerderheidsbesluiten noodmaatregel ontslag pauze penalty proef revanche risico
    rust rustpauze sanctiemaatregel slok slokje sprong stap start steekproef steunmaatregel strafschop
    tegenmaatregeal tegenmaatregel teug veiligheidsmaatregel voorzorg voorzorgmaatregel voorzorgsmaatregel
    wending wraak zonnebad
  geven: aanbeveling aanwijzing advies akkoord antwoord applaus beschrijving bevel bijles college commentaar
    compliment concert cursus demonstratie dreun drugsles duw duwtje feedback gastcollege gil goedkeuring
    hint instructie interview islamless islamlessen klap knipoog knuffel koopadvies kritiek kus kusje
    leiding les lezing massage omschrijving ondersteuning onderwijs oordeel opdracht opsomming persconferentie
    presentatie raad reactie repliek rondleiding schop schreeuw stemverklaring steun tik tip toelichting
    toespraak toestemming training trap uiteenzetting uitleg veiligheidsgarantie verklaring voorlichting
    voorstelling waarschuwing workshop zoen
  plegen: aanslag abortus bankoverval bedrog belastingfraude bomaanslag chantage contractbreuk coup delict
    diefstal doodslag echtbreuk euthanasie fraude genocide geweld gewelddad hoogverraad identiteitsmisdad
    inbraak inbreuk kiezersbedrog massamoord meineed misdaad misdad misdrijf moord onderhoud ontucht oorlogsmisdaad
    overleg overspel overtreding overval plagiaat roofbouw roofmoord roofoverval sabotage staatsgreep
    telefoontje terreuraanslag verraad verzet winkeldiefstal zelfmoord zelfmoordaanslag
  voeren: actie afrika-beleid architectuurbeleid beleid bespreking bevel bewind campagne conversatie correspondentie
    debat debatt dialoog discussie gesprek gevecht gezinsbeleid handelsbespreking mensenrechtenbeleid
    migrantenbeleid migratiepolitiek milieubeleid onderhandeling ontwikkelingsbeleid oorlog oppositie
    overleg polemiek politiek procedure proces propaganda rechtszaak regeringsonderhandeling regie sollicitatiegesprek
    strijd structuurbeleid telefoongesprek verkiezingscampagne verweer vredesonderhandeling waterprijsbeleid
  houden: afscheidsrede bespreking betoging betoog bijeenkomst brandweeroefening controle debatt demonstratie
    dialoog enquête gedachtewisseling handelsbespreking hoorzitting inspectie inzameling kinderreferendum
    lezing monoloog openingstoespraak pauze persconferentie pleidooi preek presentatie presidentsverkiezing
    protestactie razzia rede redevoering referendum speech spreekbeurt steekproef toespraak toezicht vergadering
    verkiezing viering voordracht winterslaap
  uitvoeren: aanslag aanval actie analyse analyses audit autopsie berekening betaling bloedcontroles bloedtest
    bombardement bsetest controle dopingtest dribbels evaluatie experiment grenscontroles handeling haveninspectie
    herverdeling ingreep inspectie kosten-batenanalyse luchtaanval manoeuvre materiaaltest meting onderhoud
    onderzoek operatie proef raketaanval reddingsoperatie reparatie restauratie risicoanalyse simulatie
    studie telling test transplantatie veiligheidsinspectie verkenning verkenningsvluchten werkzaamheid
  verrichten: aanhouding analyse arbeid arrestatie autopsie betaling controle daad handeling heldendaad
    huiszoeking ingreep inspanning inspectie lobbywerk meting onderzoek opening operatie opgraving prestatie
    rechtshandeling redding sectie studie transactie veldwerk waarneming werk werkzaamheid
  krijgen: advies antwoord behandeling beroerte bevel goedkeuring hartaanval hulp klap kritiek les ongeluk
    opleiding steun straf toestemming uitleg waarschuwing
  leveren: arbeid bijdrage commentaar gevecht inspanning kritiek noodhulp prestatie slag strijd topprestatie
  stellen: daad diagnose eis kamervraag vertrouwen voorwaarde vraag wedervraag
  afleggen: ambtseed bekentenis belofte bezoek eed examen gelofte getuigenis getuigenverklaring huisbezoek
    proef rekenschap stemverklaring tentamen test verantwoording verklaring werkbezoek
  verlenen: assistentie bijstand dienst goedkeuring gratie hulp instemming medewerking noodhulp ondersteuning
    overheidssteun rechtsbijstand steun toestemming zorg
  uitoefenen: aantrekkingskracht activiteit controle druk dwang gezag invloed kritiek macht toezicht
  lijden: armoede dorst gebrek gezichtsverlies honger nadeel nederlaag pijn schade thuisnederlaag verkiezingsnederlaag
    verlies
  ondergaan: amputatie behandeling bestraling chemotherapie gedaanteverwisseling hartoperatie ingreep
    keuring knieoperatie metamorfose niertransplantatie onderzoek operatie renovatie restauratie screening
    spoedoperatie therapie transformatie transplantatie verandering wijziging
  spelen: bijrol hoofdrol pioniersrol rol sleutelrol voortrekkersrol
  treffen: hervormingsmaatregel maatregel noodmaatregel regeling schikking tegenmaatregel uitvoeringsmaatregel
    veiligheidsmaatregel voorbereiding voorziening voorzorg voorzorgsmaatregel
  brengen: bezoek bezoekje eerbetoon groet hulde offer staatsbezoek werkbezoek
  bieden: begeleiding bescherming hulp ondersteuning steun tegenstand verzet weerstand
  besteden: aandacht zorg
  schenken: aandacht vergiffenis
  ondernemen: actie expeditie inspanning poging reis rondreis stap tocht zelfmoordpoging
  begaan: blunder flater fout misdaad misdrijf misstap moord overtreding vergissing wreedheid zonde
  sluiten: akkoord compromis deal huwelijk overeenkomst pact verbond verdrag vrede vriendschap
  oplopen: achterstand beenbreuk blessure breuk enkelblessure hersenletsel hersenschudding infectie kneuzing
    knieblessure letsel schade vertraging verwonding
  boeken: overwinning succes vooruitgang vordering winst zege
  behalen: overwinning succes zege
  trekken: conclusie gevolgtrekking sprint vergelijking
  uitbrengen: advies bod stem toost verslag
  indienen: aanvraag bezwaar klacht verzoek
  ondervinden: hinder last moeilijkheid overlast probleem schade tegenstand
  uiten: bedreiging beschuldiging dreigement klacht kritiek
  dragen: schuld verantwoordelijkheid zorg
  lopen: gevaar risico stage
  vellen: oordeel vonnis
  koesteren: ambitie argwaan haat hoop illusie verwachting vrees wens wrok
  genieten: aanzien bekendheid bescherming onderwijs opleiding populariteit steun vertrouwen
  vertonen: gedrag gelijkenis neiging overeenkomst
  werpen: blik
  aanbrengen: aanpassing correctie verandering verbetering wijziging
  vervullen: functie rol
  doorvoeren: aanpassing bezuiniging hervorming reorganisatie verandering wijziging
  slaken: gil kreet zucht
  zetten: stap
  wagen: gok poging sprong
  instellen: onderzoek
  afnemen: interview verhoor
  toepassen: censuur geweld
  bedrijven: politiek sport
  drijven: handel
  doormaken: crisis groei ontwikkeling verandering
  boek: vooruitgang
  besteeden: aandacht
  hecht: belang
  oplooppen: vertraging
pairs:
  doen: aanmelding aanname aanschaf aanspraak aanvulling activiteit ademhalingsoefening afstand analyse
    appel appèl audit bedevaart bekendmaking belegging belijdenis bemiddelingspoging berekening besteding
    bevalling bevinding bevolkingsonderzoek beweging bezoek biecht bieding bijdrage bloeddonatie bloedonderzoek
    bloedtest bodemonderzoek boeking boete buurtonderzoek check controle cursus daad dans dansje deal
    dienst dna-onderzoek dopingtest enquête evaluatie follow-up gebedje gift handeling herexamen inbraakpoging
    inspectie interview intrede inzending keuring klus klusje lijmpoging literatuuronderzoek misdad miskoop
    noodoproep onderhoud openbaring operatie opgraving opleiding optreden overboeking overname plas plasje
    presentatie proefboring proefje promotieonderzoek rapportage reddingspoging rekoefening reparatie
    research rijexamen ronde schoonmaak slaapje sollicitatie speurwerk sporenonderzoek stage steekproef
    stommiteit studie tentamen toelatingsexamen toets training transactie uitkering uitnodiging uitval
    veldwerk verbouwing verklaring verrekening vertaling vervolgonderzoek vlucht vluchtpoging voorbereiding
    voordracht vooronderzoek voorzet vrijwilligerswerk wens werkzaamheid wijziging zwangerschapstest
  maken: aanpassing aantekening afdaling afrekening afslag autorit avondwandeling ballonvaart bedevaart
    beginnersfout belangenafweging beoordeling bergwandeling beslissing bocht bootreis buiteling busreis
    caprioal carrière carrièreswitch compliment cultuuromslag dagtocht dansje deal definitie draai duikeling
    duikvlucht entree evaluatie excursie fietsreis fietstochtje geintje gevolgtrekking gewag grimas groei
    groeispurt haast handgebaar herschikking herstart hoofdbeweging huwelijksreis inventarisatie investering
    jacht kanttekening kennis knieval koprol kostenraming kwinkslag loopje misrekening misstap nettowinst
    ommekeer ommezwaai omslag omwenteling onderverdeling ontdekkingsreis ontwikkeling opgang opmars opwachting
    overeenkomst overgang pelgrimstocht pirouette plan planning plezier prijsafspraak prognose progressie
    promotie propaganda raming reconstructie risicoanalyse rondgang rondje rondrit rondwandeling ruimtereis
    ruimtewandeling schuiver slippertje smak spelfout stadswandeling stap strandwandeling studie studiereis
    stuurfout switch taalfout telling testrit testvlucht tijdplanning tikfout toer tournee transfer trip
    typefout uitglijder uitstap verdeling verlies vertaalslag verwijzing vliegreis voettocht voorbereiding
    voorselectie voortgang vormfout wandelingetje werkafspraak zakenreis zeereis zijsprong zwenking
  hebben: aandoening aanleg aanrijding aanspraak aantrekkingskracht aanval aarzeling achterstand achting
    affiniteit afschuw afwijking akkoord allergie argwaan armslag aspiratie auto-ongeluk autoriteit aversie
    band bedrijfsongeval begeerte belevenis beleving benul beperking beroerte beschikking besef bespreking
    betekenis betrekking bewegingvrijheid bezoek bijwerking blessure burn-out capaciteit conferentie connectie
    consensus consequentie controle conversatie date debat depressie diarree dilemma doel doelstelling
    drankprobleem eetlust eetstoornis expertise faalangst fascinatie functie gebrek gedachte geheimhoudingsplicht
    geldgebrek geldprobleem gelijkenis geloof geluk gemeenschap genoegen geschil geslachtsgemeenschap
    gevolg gewoonte gezag gezondheidsprobleem griep hallucinatie handicap hartaanval hartafwijking hartkwaal
    hartstilstand herinnering hersenschudding hinder hoogtevrees idee illusie implicatie inbreng infectie
    instemming interactie interview inzage inzicht kans keelpijn keus keuze kiespijn kiesrecht kijk klacht
    kramp lef leiderschapscapaciteit leiding liefde lol longontsteking maagpijn macht medeleven mensenkennis
    migraine minachting miskraam modelfunctie moed moeilijkheid mogelijkheid nood notie nut omgang onderhoud
    ondersteuning ontsteking oogmerk oordeel oorpijn opdracht opinie optreden opvatting overeenkomst overtuiging
    overwicht passie pech plankenkoorts plicht pret profijt raakvlak reputatie rol rugpijn samenwerking
    schik schotwond schrik schuld slaap slaapprobleem sollicitatiegesprek speelruimte spierpijn spraakgebrek
    standpunt stemrecht steun stoornis stress taak talent teelbalkanker tegenslag tekort telefoongesprek
    toegang toekomstperspectieven toestemming toezicht trauma trek uitstraling vaardigheid verantwoordelijkheid
    verbinding verdenking vergadering verhouding verkering verkoudheid verplichting verslaving verstand
    vertraging vetorecht visie visioen vliegangst voorbeeldfunctie voordeel voorkennis vooroordeel voorrang
    voorsprong vraag vrijheid weerslag weerzin weet werkervaring werking wroeging zelfvertrouwen ziekte
    zitting zorg zorgplicht zwak zwijgplicht
  nemen: aanstoot aanvang beleidsmaatregel bezuinigingsmaatregel bocht corner doeltrap draai duikje eindbeslissing
    gok hapje inzage keer kennis koerswijziging les nota notitie optie overdosis poolshoogte principebesluit
    proefje represaille rijles snoekduik stelling stortbad strafmaatregel time-out trek trekje vakantie
    verantwoordelijkheid vergeldingsmaatregel verlof vlucht voetbad voorschot voorsprong weerwraak
  geven: aai aandacht aanmoediging aanzet afscheidsconcert analyse argumentatie assist begeleiding behandeling
    belofte benefietconcert beoordeling bericht berisping bescheid bevestiging blijk borstvoeding briefing
    clinic consult dansles definitie duiding elleboogstoot feest feestje fiat garantie getuigenis gitaarles
    handdruk handkus hoorcollege hulp indicatie informatie injectie inleiding inlichting input inschatting
    instemming interpretatie introductie knal kneepje knik knikje kopstoot kwijting lel machtiging masterclass
    mening mep motivatie motivering onderbouwing onderricht ontwikkelinghulp oorvijg opheldering optreden
    order ovatie overzicht pass pianoles por prik privéles rapportage receptie recital reisadvies reprimande
    respons rijles ruk samenvatting schatting schets schouderklopje sein seintje show signaal sneer speech
    standje stemadvies stomp stoot straf sturing suggestie tegengas toelating toezegging typering uitbrander
    uitsluitsel uitvoering update verantwoording verslag verzekering voordracht voorkeur voorrang voorzet
    vuistslag waardering weergave weerwoord wenk zet zetje zorg zwemles
  plegen: aanranding acquisitie ambtsmisdrijf censuur cyberaanval daad feit geweldsdelict gifmoord gruweldaad
    handeling heiligschennis huisvredebreuk identiteitsfraude incest ingreep inspanning interventie investering
    inzet kindermoord kraak landverraad misbruik mishandeling nieuwbouw obstructie ontvoering oplichting
    ramkraak roof schending straatroof suïcide terreurdaad valsheid vandalisme verduistering verkiezingsfraude
    verkrachting vernieling vluchtmisdrijf volkerenmoord wandaad wanprestatie woninginbraak woordbreuk
    zedendelict zelfdoding
  voeren: administratie beheer beraad beraadslaging bestuur boekhouding briefwisseling burgeroorlog coalitiegesprek
    concurrentie directie functioneringsgesprek guerrilla guerrillaoorlog handelsoorlog heerschappij huishouding
    intakegesprek kennismakingsgesprek kruistocht lobby loononderhandeling machtsstrijd offensief onderzoek
    personeelsbeleid pleidooi praktijk prijzenoorlog protest protestactie reclame reclamecampagne strategie
    toezicht verdediging vraaggesprek woordenstrijd
  houden: actie alcoholcontrole beraad bezichtiging buurtonderzoek collecte competitie conferentie congres
    debat dienst discussie dodenherdenking evaluatie expositie feest gesprek herdenking hongerstaking
    huiszoeking inleiding interview intocht inval inzamelingsactie klopjacht ledenvergadering loting manifestatie
    mars middagdutje nieuwjaarstoespraak oefening onderzoek opiniepeiling opruiming optocht oratie overleg
    parade peiling plechtigheid praatje processie protest protestmars raadpleging receptie referaat reünie
    rondgang rondleiding rust rustpauze schoonmaak sit-in siësta slotpleidooi staking stemming symposium
    tentoonstelling tirade top topoverleg uitverkoop veiling verhandeling verhoor verkeerscontrole volksraadpleging
    volkstelling wacht wake wedloop wedstrijd zitting zoekactie
  uitvoeren: aanpassing abortus activiteit arbitrage behandeling beoordeling berging beschieting beweging
    bewerking biopsie bodemonderzoek boring check controletak correctie cyberaanval dans doorlichting
    droneaanval enquête executie haalbaarheidsstudie herstel herstelwerkzaamheid huiszoeking installatie
    interventie inval invasie inventarisatie kernproef keuring klus kwaliteitscontrole landing liquidatie
    missie moord noodlanding observatie oefening onderhoudswerkzaamheid onderzoekstak opgraving overval
    patrouille peiling raid reanimatie reddingsactie renovatie sanering scan sprong steekproef stunt taak
    tegenaanval toets toetsing transactie verbetering verbouwing vlucht werk wijziging zoekactie zuivering
  verrichten: aankoop activiteit aftrap beoordeling berekening bevalling boring dienst doop dwangarbeid
    experiment investering keuring levering naspeuring nasporing obductie observatie onderhoud onthulling
    pionierswerk proef reparatie speurwerk taak telling test uitgave verkenning vrijwilligerswerk wonder
  krijgen: aanbod aandacht aanval aanwijzing applaus astma-aanval auto-ongeluk begeleiding bekeuring beloning
    berisping bescherming bevestiging bezoek bijles bijstand bijval boete celstraf chemotherapie commentaar
    compensatie compliment dreun driftbui erkenning feedback gevangenisstraf hartinfarct hartstilstand
    hersenbloeding huidkanker idee indruk inenting infarct informatie ingeving injectie instructie inzinking
    knuffel kus lachbui massage medewerking miskraam motorpech onderricht ondersteuning onderwijs ontslag
    ontwikkelinghulp opdracht opvoeding ovatie overheidssteun paniekaanval paniekaanvalel promotie raad
    reactie reprimande rijverbod rondleiding schok scholing schop schorsing spreekverbod stoot taakstraf
    therapie tik tip toelichting training trap uitbrander uitnodiging vaccinatie vermaning verwijt verzoek
    verzorging voorlichting waardering woedeaanval zoen zorg
  leveren: bewijs dienst duel hulp inbreng input krachtinspanning maatwerk ondersteuning steun tegenprestatie
    tegenstand veldslag verzet wanprestatie weerstand werk zeeslag zorg
  stellen: belang doel doelstelling gedrag handeling hoop indicatie prioriteit prognose tegenvraag ultimatum
    vervolgvraag
  afleggen: belijdenis biecht eindexamen geloofsbelijdenis reis rijexamen staatsbezoek tocht toelatingsexamen
    toets
  verlenen: absolutie advies amnestie begeleiding bemiddeling bescherming decharge dispensatie hulpverlening
    kwijting kwijtschelding machtiging nazorg ontheffing ontslag opdracht service uitstel vergiffenis
    verzorging voorrang
  uitoefenen: aantrekkingkracht beroep bevoegdheid censuur controlebevoegdheid controletak effect functie
    geweld heerschappij kracht pressie recht repressie taak terreur voogdij voorzitterschap werking zeggenschap
  lijden: averij hongersnood inkomensverlies koersverlies kou miljoenenverlies ontbering puntenverlies
    schipbreuk
  ondergaan: aanpassing abortus beproeving besnijdenis bewerking bloedtransfusie controle dialyse evolutie
    facelift foltering harttransplantatie hersenoperatie herstructurering hervorming invloed keizersnede
    kuur marteling mishandeling modernisering ontwikkeling opknapbeurt reorganisatie revisie scan sterilisatie
    straf test uitbreiding verbetering verbouwing verhoor vernedering vernieuwing vervuiling
  spelen: dubbelrol duel finale gastrol glansrol heldenrol oefenpartij titelrol wedstrijd
  treffen: akkoord betalingsregeling beveiligingsmaatregel sanctie toebereidsel vergelijk
  brengen: afscheidsgroet bliksembezoek hommage huisbezoek ode saluut serenade tegenbezoek toost verslag
    visite
  bieden: assistentie behandeling bijstand excuus garantie hulpverlening nazorg onderwijs opvang rechtsbescherming
    service tegenspel tegenweer troost verzorging zorg
  aanbieden: excuus verontschuldiging
  schenken: glimlach vergeving vertrouwen
  ondernemen: aanval activiteit bedevaart campagne initiatief kruistocht missie offensief onderzoek ontsnappingspoging
    pelgrimstocht reddingspoging veldtocht vluchtpoging wandeling zoektocht
  begaan: delict domheid doodzonde dwaasheid feit gruweldaad inbreuk onrecht oorlogsmisdaad schending
    stommiteit verkeersovertreding wandaad
  sluiten: alliantie arbeidsovereenkomst bestand bondgenootschap coalitie contract convenant koop koopovereenkomst
    lening regeerakkoord samenwerkingsovereenkomst transactie vredesakkoord vredesverdrag wapenstilstand
    weddenschap
  afsluiten: akkoord contract deal lening overeenkomst transactie verzekering weddenschap
  oplopen: averij beschadiging besmetting botbreuk brandwond deuk gehoorschade hamstringblessure hersenbeschadiging
    imagoschade kwetsuur liesblessure longontsteking nederlaag schedelbreuk schorsing schouderblessure
    snijwond trauma verkoudheid voedselvergiftiging wond ziekte
  boeken: groei progressie resultaat terreinwinst thuiszege verkiezingswinst verlies voortgang
  behalen: eindzege resultaat ritzege triomf verkiezingsoverwinning winst
  trekken: lering les parallel profijt slotsom sprintje
  uitbrengen: aanbeveling dagvaarding dronk offerte oproep rapport toast veto
  indienen: aanklacht amendement asielaanvraag beroep bezwaarschrift claim motie protest schadeclaim voorstel
    vordering
  ondervinden: belemmering concurrentie druk effect gevolg invloed nadeel ongemak pijn steun tegenslag
    tegenwerking vertraging voordeel weerstand
  uiten: bezorgdheid bezwaar doodsbedreiging kreet twijfel vermoeden verwensing verwijt waarschuwing wens
    zorg
  tonen: begrip belangstelling bereidheid berouw initiatief interesse inzet medeleven moed respect waardering
  dragen: aansprakelijkheid eindverantwoordelijkheid hoofdverantwoordelijkheid medeverantwoordelijkheid
    risico verantwoording
  lopen: gezondheidsrisico kans marathon patrouille race wacht wedstrijd
  aangaan: alliantie confrontatie debat dialoog discussie fusie gesprek gevecht huwelijk lening overeenkomst
    partnerschap relatie samenwerking strijd verbintenis verplichting weddenschap
  vellen: arrest doodvonnis eindoordeel uitspraak waardeoordeel
  verstrekken: advies hulp informatie inlichting lening opdracht overheidssteun steun toelichting uitleg
    voorlichting zorg
  ontvangen: advies behandeling bezoek bijstand goedkeuring hulp instructie kritiek onderwijs opleiding
    steun toestemming waarschuwing zorg
  koesteren: achterdocht belangstelling bewondering droom gevoel liefde mening minachting plan respect
    sympathie twijfel verdenking verlangen vermoeden vertrouwen voorkeur wantrouwen wrevel
  genieten: aandacht autonomie belangstelling erkenning faam immuniteit onschendbaarheid opvoeding rechtszekerheid
    reputatie respect scholing voordeel voorkeur voorrang voorrecht vrijheid vrijstelling waardering
  vertonen: activiteit afwijking daling gebrek groei reactie samenhang schommeling stijging tekortkoming
    tendens toename verwantschap
  aanbrengen: nuance nuancering onderscheid scheiding verfijning
  vervullen: brugfunctie dienstplicht hoofdrol legerdienst sleutelrol taak voorbeeldfunctie voortrekkersrol
  doorvoeren: besparing correctie evaluatie herstructurering maatregel modernisering prijsverhoging sanering
    verbetering vereenvoudiging verhoging verlaging vernieuwing wetswijziging
  slaken: gilletje jammerkreet noodkreet verzuchting
  zetten: pas stapje vervolgstap
  instellen: beroep cassatie vervolging vordering
  afnemen: enquête examen test toets
  toepassen: behandeling correctie dwang euthanasie marteling reanimatie therapie
  bedrijven: diplomatie journalistiek kwaad landbouw ontucht propaganda prostitutie wetenschap zonde
  beoefenen: sport topsport
  drijven: ruilhandel spot
  doormaken: bewustwordingsproces bloei depressie evolutie infectie leerproces metamorfose recessie transformatie
    ziekte
  beleven: avontuur bloei comeback doorbraak opleving plezier première
  ervaren: angst druk hinder overlast pijn probleem stress
  voelen: afkeer angst behoefte bewondering drang liefde medelijden pijn schaamte spijt sympathie verdriet
    woede
  aantekenen: beroep bezwaar cassatie protest verzet
  uitspreken: oordeel redevoering veroordeling veto vonnis wens
  afgeven: garantie signaal stemverklaring verklaring waarschuwing
  uitvaardigen: arrestatiebevel bevel verbod
  toebrengen: klap messteek slag steek stoot
  uitdelen: compliment dreun klap sneer stoot tik trap
  lossen: schot waarschuwingsschot
  afsteken: betoog preek redevoering speech tirade
  betuigen: dank deelneming medeleven spijt steun
  bewijzen: dienst eer
  betonen: eer hulde respect
  betrachten: geduld openheid soepelheid terughoudendheid transparantie voorzichtigheid zorgvuldigheid
  ontplooien: activiteit initiatief
  onderhouden: betrekking contact correspondentie relatie vriendschap
  leggen: contact nadruk verband
  plaatsen: aanval bestelling kanttekening opmerking oproep
  leiden: bestaan leven
  zweren: eed
  uitvechten: conflict duel oorlog ruzie strijd vete
  innemen: houding standpunt
  aannemen: houding
  opdoen: ervaring
  slaan: acht
  gebruiken: geweld
  volgen: behandeling cursus dieet opleiding studie therapie training
  verzorgen: lezing optreden presentatie rondleiding
  inwinnen: advies
  wisselen: blik groet
  richten: oproep verwijt verzoek
  bezitten: recht
  hechten: belang waarde
  opnemen: contact
  afaanleggen: rekenschap
sometimes:
  doen: aanvalspoging aanwijzing actie arbeid bezuiniging check-up ding fitness fout gymnastiek hervorming
    huishouden huiswerk inzet job judo karwei kunstje kuur kwaad les meditatie onrecht opdracht opname
    plicht productie project promotie race recherche schoonmaakwerk spel spelletje sport stem strijk taak
    tenniswedstrijd toegift toer truc verhaal verkoop vervanging voorstelling voorziening was wedstrijd
    wonder workshop yoga zaak zonde
  maken: aanstalten aanvang aanvulling actie afbeelding afstemming akkoord balans begroting beleid beschrijving
    bestek beurt combinatie contact doelpunt examen fortuin geluid goal huiswerk kabaal kans koppeling
    lawaai meting notitie omzet onkosten ontwerp ophef opname opsomming opstelling opzet overuur overweging
    overzicht projectie rangschikking regeling registratie rekensom reportage ronde samenvatting scan
    schets schuld slag som spel terugkeer test tijdrit toets uitwerking verbinding verbond verschil verslag
    vertaling vervalsing voorstel voorstelling vrede werk
  hebben: aandeel aanhang aanleiding aansluiting aanzien achtergrond advies agenda allures alternatief
    antwoord argument beeld beleid beleidsmaatregel bereik bescherming bestemming beurt bewijs bewustzijn
    bezigheid bezit bijklank boodschap carrière charme concurrentie crises deelname dekking draagvlak
    draagwijdte drijfver duidelijkheid eer eigenschap einddoelstelling eis energie excuus fantasie feest
    garantie geheim geheugen gelegenheid geschiedenis gezondheid goedkeuring grip groei handel hobby houding
    hulp identiteit informatie initiatief inkomen instelling kenmerk klus kracht kwaliteit legitimiteit
    lening les leven lof loopbaan mandaat medewerking meerderheid mensenrechten minimumrendement missie
    mobiliteit monopolie motief motivatie nadeel noodzaak ontwikkeling oorsprong oorzaak opbrengst opleiding
    oplossing opmerking optie overzicht participatie partnership pauze perspectief planning positie potentie
    principe prioriteit privilege project reden reikwijdte relevantie reserve resultaat rust schaduwzijde
    schaduwzijden slagkracht spanning status stem stemming strategie suggestie symptoom tactiek toekomst
    traditie training uitgangspunt uitzicht vakantie vat verband verbeelding verblijf vergunning verklaring
    verleden verlies verlof vermogen verrassing verzoek voorstel voorzitterschap vrede waarde wedstrijd
    wijsheid wil winst zekerheid zicht zin
  nemen: aandeel afslag afstand bezit deel genoegen houding intrek kijk leiding loop maat minderheidsparticipatie
    moeite monster opname positie sauna standpunt toevlucht uitstrijk voortouw vrijheid
  geven: aanbod aanvulling aftrap afwijzing amnestie argument beeld bekeuring beloning benadering bescherming
    bewijs bijdrage boete boodschap compensatie conclusie diner draai erkenning gehoor gift impressie
    investeringssignalen invitatie invulling kijk korting lening mandaat melding milieusubsidie ontslag
    opleiding oplossing opvoeding oriëntatie perspectief prikkel prioriteit reden rekenschap respect respijt
    service signal standpunt start stimulans subsidie teken therapie uitdrukking uiting uitstel vergoeding
    vertaling vertrouwen visie volmacht voorbeeld vrijstelling zegen
  krijgen: aanbeveling aanbieding aanstelling aanzien achterstand angst begrip behoefte bekendheid belangstelling
    bericht besef beslissingsbevoegdheid betekenis bevoegdheid bezoekrecht blessure brandstofcompensatie
    concurrentie conflict contact controle controlemogelijkheden depressie dorst functie garantie gelegenheid
    genade gevoel griep hekel honger hoofdpijn impuls infectie inlichting inspectie inspiratie inspraak
    inspraakmogelijkheid interesse invloed inzage inzicht kanker kans kick klacht koorts korting kramp
    last leiding loftuiting longontsteking macht mandaat medelijden melding mogelijkheid onderscheiding
    onderzoeksbevoegdheid onenigheid onkostenvergoeding ontheffing ontvangst opmerking optie paranoia
    pensioenuitkering pijn prioriteit probleem publiciteit recht relatie respect rol rust ruzie sanctie
    schrik signaal solidariteit spijt status straffen subsidie taak tegenslag toegang toelating twijfel
    uitkering uitstel verantwoordelijkheid verblijfsrecht verduidelijking vergoeding vergunning verklaring
    verlof vermoeden verspreiding versterking vertraging vertrouwen verzekering voorkeur voorrang voorsprong
    voorstel vraag vrijheid vrijstelling weerklank zegen zeggenschap zekerheid ziekte
  houden: activiteit afstand contact dagboek hoop koers overzicht rekening spreekuur uitkijk vakantie
    verband vertrouwen
  voeren: gezag leiding management opdracht verantwoordelijkheid woord
  uitvoeren: beleid besluit bestelling differentiatie functie hervorming initiatief maatregel opdracht
    plan programma project straf vonnis
  leveren: advies argument informatie kwaliteit resultaat service voorstel
  stellen: garantie grens hypothese limiet norm regel termijn tijdslimiet
  verlenen: asiel concessie korting krediet licentie mandaat onderdak subsidie vergunning volmacht vrijstelling
  bieden: antwoord informatie onderdak oplossing overzicht tegenwicht uitkomst vergoeding
  brengen: boodschap hulp nieuws optreden show steun
  spelen: competitie concert interland kwalificatie match partij quiz spel spelletje sport toernooi
  ontvangen: aanbod antwoord bericht doodsbedreiging financiering informatie klacht les melding opdracht
    reactie subsidie tegemoetkoming uitnodiging vergoeding verzoek
  tonen: daadkracht emotie geduld karakter lef leiderschap liefde solidariteit spijt vertrouwen
  uiten: frustratie gevoel mening ongenoegen onvrede woede
  dragen: gevolg goedkeuring kost kosten last
  vinden: aansluiting baat bevestiging bijval erkenning gehoor genade ingang inspiratie navolging plezier
    rust steun toepassing troost voldoening weerklank
  bereiken: akkoord compromis consensus overeenkomst overeenstemming
  kennen: achteruitgang angst bijval bloei daling groei ontwikkeling opleving probleem stijging succes
    tegenslag tekortkoming terugval toename traditie uitbreiding verloop vertraging vooruitgang zorg
  leggen: accent beslag claim klemtoon link relatie
  zetten: handtekening kanttekening
  vormen: bedreiging belemmering gevaar mening oordeel risico
  organiseren: actie bijeenkomst referendum verkiezing
  hanteren: aanpak beleid methode strategie werkwijze
  volgen: beleid college koers kuur les onderwijs stage strategie
  opdoen: idee indruk inspiratie kennis
  bezitten: bevoegdheid invloed kennis kwaliteit macht vaardigheid vermogen
  lanceren: aanval campagne offensief oproep voorstel
  inzetten: aanval achtervolging daling offensief sprint
  uitspreken: belofte dank hoop stemverklaring steun vertrouwen verwachting voorkeur waardeoordeel waardering
    zorg
  opleggen: boete sanctie straf verbod
  verkrijgen: goedkeuring steun toestemming
  incasseren: klap kritiek nederlaag tegenslag
  oogsten: applaus bewondering kritiek lof succes waardering
  halen: adem overwinning voordeel winst
  slaan: alarm slag
  bekleden: ambt functie positie
  rijden: ploegentijdrit race rit tijdrit wedstrijd
  realiseren: besparing groei winst
  toedienen: behandeling injectie klap
  voelen: druk haat noodzaak opluchting respect schuld spanning twijfel verantwoordelijkheid verlangen
    vreugde
  ervaren: belemmering discriminatie geluk last spanning steun
  uitdrukken: bezorgdheid hoop spijt waardering wens
  ontwikkelen: activiteit initiatief
  overbrengen: dank felicitatie groet
  afwerken: training wedstrijd
  betwisten: finale wedstrijd
  uitzitten: celstraf gevangenisstraf straf
  ondertekenen: akkoord overeenkomst
  beginnen: actie gesprek onderzoek procedure
  starten: actie campagne onderzoek procedure
  indienen: vergunningsaanvraag
  vertonen: slaapproblem symptoom trek verloop
  ondernemen: moeite taak
  verstrekken: dienst vergunning
  behalen: rendement studieresultat voordeel
  verrichten: openingplechtigheid
  betuigen: eer instemming respect solidariteit
  genieten: geloofwaardigheid recht
  vervullen: opdracht
  aanbrengen: hervorming precisering
  ondergaan: gevolg
  koesteren: doelstelling
  ondervinden: hinderpa oppositie
  doormaken: strubbeling
  beleven: extase liefde
  hechten: goedkeuring
  onderhouden: band samenwerking
  vellen: verdict
  innemen: positie
  verzetten: werk
  toegedaan: mening
  verschaffen: informatie
  sorteren: effect
  verzorgen: transport
  ontplooid: initiatief
  volbrengen: taak
  uitvechten: polemiek
  neem: nota
  uitbrengen: vordering
  instellen: vooronderzoek
  trekken: consequentie
rarely:
  hebben: aanbieding aanmerking aantal aanzet aard acceleratie accreditatie achtergrondinformatie achterstandsregio
    actie actieprogramma adres alliantie amendement anticorruptieprogramma arbeidscontract arbeidsvergunning
    architectuur arm armoede auto auto-industrie baan baas balkon bankkaart basis basiscontract beantwoordten
    bed bedrijf been beetje begeleider begin beginseal beginsel begroting begrotingspost belasting belastinginstrument
    beleggingsduur bericht beslissing besluit besluitenoogst bewakingssysteem bewind bezetting bijgevolg
    blad blokkeringsminderheid boek boezemvriend bol boot breedte brigade broer bsecrisis budget budgettering
    buitenland businessplan buur camera cashflow cohesiebeleid collega commissaris component computer
    contract cultuurstad dag dak data deelmarkt deelnemerveld deeltijdban detail deur diameter dienst
    dieselmotor dimensie ding dioxineschandaal diploma dochter doelwit donna-luisteraars doodsbedreiging
    doorn doublure drinkwater drukkerij duw echobureau einde elektriciteit equivalent essentie eten euro
    evaluatie exploitatie familie fiets figuur finale flexibilisering fluwe fonds fractie fundamenteel
    garage gebeurtenis gegeven gegonsd geheug geladenheid geld geldigheidsduur generatie geur geval gewicht
    gewoed gezin gijzelnemer godsdienst golfstroom graduaat grondslag grondwet grootte haar hagel handvest
    haven hervorming holte hond hoofdstad hoogte huis hulpbronn identiteitkaart immatriculatiekaart infrastructuur
    inhoud inkomstenbronn inleiding inslag instrument inwoner jaar jas juf julimaand justitie kaartje
    kader kamer kanselarij kant kantoor karakter kat keer kelder kennisgenom kerk kind kinderopvangmogelijkhed
    kindersterfte klant klasse kleinkind klep kleur klimaat klotenaam kopie kopspel landbouwsector landgenote
    league leeftijd leegstaand lengte levensles liberaliering lid lijst limiet machinist man manier map
    markt massa mechanism medebeslissing mededingingsverslag medewerker meester memoranda mensenrechtenbeleid
    mess methode middel mijnheer milieuagenda miljoen minderheid minimisnota minimum ministerie mirakeloplossing
    moeder mondialisering motie motor museum naam najaar nationaliteit netwerk nieuws norm nummer olietanker
    omstandigheid onderhandelaar ondernemerschap onderneming onderwijs ontslag ontwikkelingspeil oom oppervlakte
    oprit organisatie ouder overheid overleden overstroming paard pap paragraaf parameter partij partner
    paspoort patent pater patrouille percentage personagestructuar personeel persoonlijkheid pitsstop
    pleegmoeder plek polis portefeuille portie pressiemiddel prijs privé-landgoed procedure procent productie
    productiekost profiel programma programmadirecteur punt raam ramp reactor realbiljett rechtsbegrip
    rechtsgrondslag rechtspraak rechtsspraak rechtuit regenval regering reglement reglementering rekening
    remise richtlijn richtsnoer rijbewijs rollerblader rozenboog ruimte s samenleving scenarist schaakklok
    scherm school schrijfstijl screening seksleven seminarist skater slaperigheid sleutel smaak snoet
    softdrug sowieso spaarrekening speurder spreektijd staart staat station statuut stelsel stijl stimulans
    stoel stor strijdkracht structuur stuk systeem tafel tand tante tatoeage tegenstander teken telefoon
    televisiezender termijn thema tijd tijdperk tijdschema tijfel tint titel toegangsvoorwaard toespraak
    toetreding topmotor toren trap troep troev tros tuin tweetal uitbreiding uitgeversbedrijf uitvoeringsgraad
    uitweg uitzondering uur vader vanherf vaststelling veiligheidsadviseur veiligheidscontrole verandering
    verdeling verdieping verkiezingsresultat vermenging verordening verslag versnippering vertegenwoordiger
    vervangingspool vervolg verzet vestiging videocamera vierwielaandrijving vijand vingerwijzing visum
    visvoorraid vleugel vloot voedingsrecht voedselcontrolesysteem voedselveiligheid voetbal voetballer
    voetbalteam voorbeeld vooroordel voorzorgsprincipe vorm vragen vredesplan vriend vriendin vrouw wapen
    watersnoodramp website week werk werkloosheid werknemer wet wetgeving wetgevingskader wetgevingsvoorstel
    wiel wijziging willen winkel woning woord wreedhed zaak zeegrens zender zetel zon zonnecrème zonneklopper
    zoon zus zwembad
  maken: aanbesteding aantal aard activiteit afloop afstand album andersdenkend andershandelenden antifascist
    architect artikel atlas auto balkenbrij band basisschool bed beeld beetje beginse beklijvend beroep
    besluit betrokkenheid bevaarbaar bevoegdheid bevrachter bewindsman bier boek bok boodschap brood catalogi
    cd collega completer concept concurrentiekrachtiger controle deeg deelnemer dekking democraat democrat
    dexia-participatie ding directie directoraten-generaal discriminatie documentaire dopingbeleid douane-informatiesysteem
    droom duikerspakk economie eenheid eensgezindheid energiegevolgen erkenning eten eu-ondernemingen
    exploitatie film filmpje financiering flexibiliteit fonds foto fractie frank gat geest geheel geld
    gemeenschap gerecht geval gevangenisgedicht gewoonte grondwet hekwerk hereniging hindernis houding
    huis hulp identificatiesysteem identiteit illusie incoherentie indicatoren ingang initiatief inkomst
    inlevering instructie instrumentarium integraal internettoegang jas jurk kaart kaas kabinet-vandenbroucke
    kast ketting kind klankscha kleding kloof koepel koffie kopie korst kunst kwestie land landbouw last
    leven licentiaatsverhandeling lichtheling lidstaat lied lijst literatuurstudent logo loopbaan maatregel
    machine mandaat mantrazing markt markteconomie mededinging mededingingsbeleid meerderheid mening metropool
    meubel middel mijnheer milieu minderheid minimumbepaling model mogelijkheid monopoliegroe musicaltheater
    muziek nummer onderdaan onderhandelingspartner onderwijs ontbijt ontwikkelingsbeleid oplossing overregulering
    overspanning overtuiging pap paradox parel participatie perspectief pijler plaat platteland pop portret
    poster prijsreductie probleem probleemgebieden proces product proefbrouwsel programma project quota
    ramp rapport recht rechtsprek reden regel regelt register regularisatie rekening remise rest resultaat
    richtlijn richtsnoer ritualiteit robot rond rozenhaag rozenscherm ruimte rustpensioen s salade samenleving
    samenwerking saus schade schadevergoedingen scheepvaart schilderij schorsing score scorebord serie
    site situatie slachtoffer soep specialisatie spoorbedrijf stand stijl stoel stoofvlees strijd stuk
    succes symbolenstrijd symbooldossier systeem taart tafel tarief tegenstrijdigheid tekening tekort
    tekst televisieprogramma terrorist theaterstuk thee thriller tijd tijdschema toepassing toetreding
    toezicht totstandbrenging tourlaureaat tragikomedie transitlanid treffer twijfel uitbreiding uitdaging
    uitlopers uitslag uitvoering vaandelvlucht veiligheidsvoorziening verband verouderingsfoto verplichting
    versie verval vervangmiddel vervoer vetpot video videobeeld vijand vleugellam voordeel voorschakelapparat
    vraag vriend vrijhandelsakkoorde vrtradio vuur vzw website wedstrijd wereldgoal wereldkaart werkgelegenheidsmaatregeal
    werking werkloosheid werkmaand wet wetgeving wetsvoorstelal wijn woongebied zaak zender zombie
  doen: aandacht aantal ambtenarenapparaat armoede autoriteit balkenbrij behoefte belasting beslag bestelbon
    betekenis beurskoers bloeddruk boter comité dag druk fijnproever fractie geld geschiedenis getouwtrek
    hand handelsverkeer herinnering imago ingeluid instantie instelling invloed jaar jas keer kilometer
    kloven kost landbouw licht lidstaat linkerzijde luit meerderheid merk ministerie mond motie motief
    noodzaak olaf omgekeerde ontwikkelingland oorlog overheidsschuld paragraaf probleem proces raad raam
    rapporteur resolutie rest richtsnoer rust s schaduwrapporteur schoen spanning staat stadiontoewijzing
    standbe standpunt sterfte substantieel suiker syrië tegendeel tegenstrijdighed ten tijd tijdperk uitstoot
    uur verandering verdenking vergadering vermoeden verstand vertraging vijftiental visie voordeel voorzitterschap
    vraagstuk watertanid week werkdruk zout
  geven: accent actor adres afstand agenda alibi alternatief auto bal basis bedoeling bedongen belang
    beleid betrokkenheid bloed bloem boek bon bottom-up-aanpak brief brood bureau burger burgerschap cachet
    cadeau cijfer coach commissaris concurrentievoorwaarde controleur detail dimensie ding doel doodstraf
    dwarsdoorsnee eten euro excuus fiets fles fluctuatie fooi fundamenteel gebrek gedachtewisselingen
    gedeelte geld geschen geschenak geschenk glas goedkeuringsvisum graf hervorming houding huiswerk instelling
    internetorder interventie jas kaart kader kankerpatiën karakter kleur koekje kopie land leerkracht
    licht lijs markt mededingingscultuur medicijn meerjarenbegroting melk mensenrechten middel mijnheer
    milieu ministerraad naam nummer openheid opzet ordening overheidsinvestering papier pen pessimisme
    pil plaats planning platteland plattelandsontwikkeling politiecommissaris politiek positie pott prijs
    procedure proces-verbaal producent profiel présence punt rapportcijfer rechtgrondslag rechtsgrondslag
    referent richtsnoer ring s samenwerking schaduw sigaret sleutel snoep speelgoed statistiek stopverf
    stormen strip symbol tekst telefoonnummer term termijn tiental tijd titel traagheid uitgangspunt urne
    verkoop vertaaldienst vldvoorzitter voedsel voornaam voorstel voorzitterschap wapen warmte water wedstrijd
    weerklank werkgelegenheid werkgroep werktuig ziel zin zolderdeur
  nemen: aantal abonnement advocaat allochto amendement aspect auto autoriteit bal band bedoeling beginse
    behandeling behoefat belang bestrijding beurs bier bijdrage boek boot broodje burgtheater bus crisisbeheersing
    criterium dancingproblematiek dna-stalen doping drug eis enthousiasme epo fiets fonds foto geheim
    geld gezinsinkomen gijzelaar glas helling hindernis hond horde ijsje innovatie instelling jas kamer
    kind koekje koffie kost kostprijs kwestie last leerproces lidstaat lift lot medicijn mensenrechtensituatie
    mes methode metro mijnheer mogelijkheid niveau noodzaak norm octrooi omstandigheid onderwijs oplossing
    organisatie overweging papier pen pil probleem product productiviteit protocol reclameverkoop reeks
    regel richtsnoer route s sigaret stoel straat taak tablet tas taxi thee tijd tijdsschema toetreding
    tram trap trein vastgoedportefeuille verbetering verbintenis verplichting versie vervoer vliegtuig
    voorbeeld vooronderstelling voorstel vraag waarde weg wijn woordenlijst ziel zitting zorg
  krijgen: aandeel accent addendum adolescent afstand afwaarderingen agenda artikel auto baan baby bal
    beeld beleid beschikking bestemming betrekking bijnaam blikak bloem boek boodschap bord brief bui
    burger cachet cadeau certificaat charme christen cijfer concurrent contract coupon dak debat detail
    dimensie ding diploma dochter document doorvoervergunning drinkwater duidelijkheid e-mail eersterangsrol
    effect eindje eten etikettering euro exemplaar fiets flex-coördinator fonds geborgenheid gegeven geld
    geloofwaardigheid gerechtigheid geroep geschenk gestalte gevolg gewicht gezelschap gezicht gitaarrifje
    goed golf handeling handvest herkenningssoftwaar hervormingsvoorstelal hond hoofdtelefoon hopen huis
    imago inhoud insnijding instelling instemmingsprocedure investment invulling jobs kaart kamer kap
    karakter keizerrijk keus kilometervergoeding kind kleur koetswerk koffie korps kwaliteit kwestie lach
    laptop legitimiteit levenslang loon loonbriefje lot mail materie medaille meerderheid mening middel
    miljoen moslim naam nummer oefening onafhankelijkheid ondernemingraad ontwerp ontwikkeling opeenvolging
    opsomming organisme overhand pakket parlementlid penning pensioen percentage personeel plaats plek
    portefeuille post predikaat premie prijs prijzen proces proces-verbaal product project punt radiobaas
    reputatie return ring rozenboom ruggengraat s salaris schandaal schijn schotelantenne shirt sif-gelad
    signal situatie snoepgoed soep spulle standpunt statuut stem sterallures steunbedrag stormen telefoon
    terrorist tijd titel toespraak toestand toestelle tussenkomst urban-initiatief vaatwasmachine verblijfsstatuut
    verbruiksnorm verplichting versie verslag vertaaldienst vertegenwoordiger vervolg vervolgfilm vlek
    voetbalgoal volume voorproef voorzitterschap vorm vracht vragenlijst waarde water wedde wedstrijdpunt
    wegwijzer werk wildcard wimpel winnares woning woordvoerder xr zegje zender zetel zicht ziel zin zitje
    zitting zoon
  ontvangen: aanvrag ambassadeur artikel bedrag bezoeker boek brief cadeau delegatie euro exemplaar familielid
    gast geld initiatief klachtenbrief klant lawine leider loon mail medaille miljoen ontwerp ontwerpresolutie
    oorkonde pakket paneel pensioen post previa prijs salaris salariss som titel vertegenwoordiger voorstel
    wegloper wijzigingsvoorstell zender
  houden: achting advies afhing akkoorad antwoord autosloop baan bal bedenking begeleider belang bevoegdheid
    beweging bezwaar bij bijgevolg blik boek combinatie conditie consumentenbeleid cursist deelname deur
    dier druk eer geld gevolg goudhaan grip gsm hond honda huisbrandolie kat kelner kind kip koe kost
    krieek leider levensomstandigheid lipp mening mensenrechten milieubeheer naam onderdeel ontwikkeling
    oordeel oorzaak opheffing paard patrimonium pensioen plaats pleion ploegmaat politiek positie potentie
    prijs principe raad recht restant resultaat risico s schaap situatie slaaf song sturing temperatuur
    titel twijfel vee visie vogelvrij volksgezondheid vraag vraagstuk waarde waardering waterbestand zaak
    zin
  voeren: bekrompenheid belevenis dier eend harmonisering hond kind logo merk mijnheer naam ontwapening
    onvrijheid organisatie paard product runder tal titel vee verzoek vis vlag wapen
  stellen: aantal actie aspect basis begin bestuur bevrachter commissaris dealer dialoog discriminatie
    eenrichtingsverkeer eigenheid familielid gebruik grondrecht hervorming indicatour instelling kader
    kandidaat karakter keuzevrijheid klok kolomm kracht kwestie-tibet lesmethode lobbywerk loméakkoord
    loyalist machine mededeling meerkost mensenrechtensituatie ment middel migratie motie muziekbestanden
    onderdaan onderwerp pensioen prijs probleem problematiek punt quotasanctie recht regeringsleider republikein
    rol ronde s samenleving secretariaat-generaal soevereiniteit staatshoofd steun thema toekomst trend
    vakkennis veiligheid verantwoordelijkheid verbetering verkiesbaar veroorzaker vertegenwoordiger vervolging
    visserijbeleid voorbeeld voorzitterschap voorzitterschappen vraagstuk vrede wegligging wekker werking
    zaak
  spelen: bal belofte debat film generale gitaar instrument koning land lied macht minuut motief muziek
    nummer personage piano reactie ruzie s schaak seizoen stuk tennis toneel voetbal vraagstuk
  dragen: baard bril broek constructeur creatie datum deel drugsbeleid drugsbestrijding explosie fakkel
    gevaar gewoonte helm herinnering hoed hoofddoek jas jurk karakter kind kleding kleren koffer krediet
    leeuwendeel masker meningsuiting naam nummer onderdrukking pak prijskaart ring ritme s schoen shirt
    snor steun tas titel toezicht uniform veiligheid vrijheid wapen wens
  treffen: bal bevolking collega diersoort doel gebied gynaecoloog huis land landbouwer lat mens paal
    portefeuille raad regio sector speculant staat stad verordening verstand vogelstand voorsted vriend
    waarde zwaarst
  brengen: aandacht aantal argument auto balans bedenking begroting belangstelling beleid benadering beschuldiging
    bevolkinggroep bezorgdheid bloedvergiet bloem boek brief compromis conclusie concurrentiebeginsel
    conflict consequentie controle conventie debat doel doelstelling draak economie eenwording eten evenwicht
    fan gebruik gedachte geld gemeenschap gerechtigheid geschiedenis glasvezel herinnering hervorming
    idee informatie inhoud initiatief initiatiefnemer instantie intentie invasie kind knelpunt koffie
    krant kwaliteit kwestie lidstaat maatregel meerwaarde melodie memorandum mening mens mijnheer milieu
    mouw muziek noodzaak onderhandeling onderwerp onderzoek ontwerpresolutie ontwikkeling ontwikkelinghulp
    oorlogsvloot opbouw opmerking pakket paragraaf partner patiënt portie priori prioriteit probleem proces
    product productie programma programmamaker punt raad rapporteur recht relatie reportage rol s samenwerking
    sanctie standpunt stap structuur taak toekomst toetreding toevoegingsmiddel totaal transparantie twijfel
    uitbreiding uitdaging uitgangspunt uitzending veiligheid verhaal verlies verordening verplichting
    vertegenwoordiger vertrouwen verzoek voorstel voortzetting vooruitgang vordering vraag vraagstuk vrees
    vrijheid water waterkwaliteit waterprijs wereldcreatie wereldhandel wetgeving zaak zege
  leveren: belofte bende documentatie drugspreventie eenieder elektriciteit energie gas gegeven geneesmiddeel
    goed gouverneur grondstof hout kracht lidstaat materiaal middel olie onderdeel product s speler stroom
    troep verslag voedsel voorzitterschap wapen water
  bieden: aanpak actie actor alternatief baan basis bedrag bedrijfsleven belasting beloning beëindiging
    concurrentie coördinatie debat eensgezindheid euro evenwicht geld gemeenschap heid impressie inkomen
    invalhoek kader kamer kijk klasse krediet kunsthistoricus leven levensomstandigheid levensstandaard
    maal mandaat minimumnorme model mozaïek nabijheid onderneming ontwikkelingland palet panorama plaats
    potentieel prijs product programma ramp rechtsgrondslag rechtvaardigheid ruimte s salaris situatie
    spektakel spreker staat standpunt strengheid subsidiariteit synthese toekomst uitdaging uitzondering
    unie vergadering vermogen visbestande voortzetting vooruitgang voorwaarde voorzitterschap waarde wetenschap
    zorgen
  besteden: bedrag bijstand budget dag energie euro fonds geld krediet middel mijnheer miljoen olie-inkomst
    s structuurfonds tijd uur
  schenken: bier boek collectie geld grond koffie schilderij thee voorzitterschap wijn
  sluiten: bedrijf behandeling boek centrale debat deur fabriek gordijn grens hekk kerncentrale lidstaat
    mond oog partnerschapsovereenkomst poort raam school vergadering vestiging vragenuur winkel ziekenhuis
  trekken: bezoeker doeltreffendheid kaart keuze kies klant mijnheer ontwikkelingssamenwerkingsbeleid
    pistool plicht publiek reclamespot situatie spoor subsidie tand toerist touw uitslag wagen wapen
  boeken: afspraak artiest coördinatie hervormd hotel kamer regeringsleider reis s samenhang staatshoofd
    ticket vakantie vlucht
  behalen: bondscoach brons diploma goud klassement kwartfinale medaille meerderheid plaats pole punt
    quota rijbewijs stem titel wedstrijd zetel zilver
  uitbrengen: album boek cd film levensverhaal nummer plaat reportage single versie
  afleggen: afstand kilometer klemtoon meter parcours raad rest route secretaris-generaal traject weg
    ziel
  uitvoeren: afspraak agenda akkoord akkoorde begroting beslissing building classificatiebureau compromis
    decreet graan havenautoriteit licht lied mandaat muziek olie onderdeel opera pleidooi prioriteit product
    rest richtlijn s stuk symfonie tienpuntenplan uitspraak ultimatum urban-programma voorstel wapen werkgroep
  lopen: afstand kilometer meter probleem programma route s straat tentoonstelling uur weg
  werpen: bal bom jong schaduw speer steen
  aanbrengen: crème flexibiliteit laag lijm probleem schijnheiligheid tekortkoming verband verf voorstel
  vellen: boom draak
  zetten: aantal activist bedoeling beleidssamenhang beslissing danstent debat doelpunt doelstelling equal-programma
    glas hervorming initiatief interkabinettengroep invoerheffing klassieker koffie koopvaardij kruis
    kwestie lidstaat medeleven mijnheer oliemaatschappij overweging post ramp reder regime resolutie situatie
    solidariteit stoel stormweer tekortkoming tent thee transfersysteem varen vondst vraagstuk wekker
    werkgroep wetgeving zaak zin
  slaan: bal gastheer generatie kind noodsituatie paal vrouw
  leggen: band blauwdruk boek daadkracht druk eensgezindheid fundament gebrek hervorming ijver immuunsysteem
    kaart kabel kwaliteit kwestie last leven lot middel minpunt moed nazi organisatie prioriteit rechtsgrondslag
    tegel trust verantwoordelijkheid verplichting verschijnsel vloer voorstel voorzichtigheid zin
  vinden: aanpak aanwijzing actieterrein agenda alternatief amendement antwoord baan balans berichtgeving
    beroep beslissing besluit bevolkinggroep bewijs bezigheid biotoop bondgenoot clausule compromis compromisoplossing
    compromiss consensus controle criterium cursus debat deelneming definitie dienst diversiteit doel
    doelpubliek donors einde eis element ervaring evenwicht evolutie feit formule fout gevoel gruwel hinderpaal
    idee inbreng informatie inhoud initiatief instantie invulling kans klacht klapp kritiek kwestie leerkracht
    lichaam manier materie mechanisme meerderheid meervleermuizen mentaliteit methode middel modus moed
    norm obelisk onderdak onderwijs onverantwoord oordeel oorsprong oorzaak opdracht oplossing opmerking
    overlegprocedure partner piramide poging prematuur pretoetredingsstrategie prioriteit probleem procedure
    project rechtvaardiging recyclingquota reden relatie rustplaats s samenhang samenwerking scheiding
    schuldig sfeer situatie sponsor spoor stap straf synthese systeem taak tactiek termijn tijd tijdschema
    toespraak toevoegingsmiddel totstandbrenging transparantie uitgangspunt uitspraak uitweg vergadering
    vergelijking verklaring veroordeling verslag vertaling vertegenwoordiger verzoek voorstel vraagstuk
    vrede vrijwilliger wedstrijd weg werk woning zaak ziel zélf
  tonen: bedoeling beeld belang discipline film foto genade gezindheid inbreng kaart moedervlek niveau
    ontwerp paradox paspoort ruggengraat schilderij sportcoupé talent transparantie vakbond verantwoordelijkheidsbesef
    video visie voorstander waarde werk wil
  vertonen: aspect beleid documentaire evenwicht film leemte overschot product productie regel scheur
    tal tweedeling unie werkwijze zekerheid
  volgen: aanpak activiteit actualiteitendebat aflevering antwoord applaus auto benadering bepaling berichtgeving
    betoog bewijsmateriaal bijgevolg bouw commissaris conferentie conventie debat discussie eerbiediging
    feit functionaris gesprek grondleggers hommage instemmingsprocedure jeugdvriend keer kritiek kwestie
    lijn loop manier medebeslissingsprocedure mensenrechtensituatie merendeel mogelijkheid nieuws onderwerp
    onderzoek ontwikkeling opmerking oprichting optreden overeenkomst personeellid problematiek procedure
    proces programma project regel regieschool richtlijn richtsnoer rivier route satelliet script situatie
    spoor stemlijst studierichting teken tenuitvoerlegging tijdschema timing uitbreiding uiteenzetting
    uitvoering uitwerking verdrag vermageringskuur verplichting visie voorbeeld vraagstuk weerslag weg
    werkzaamheid wet zaak
  bespreken: besluit plan probleem voorstel
  plannen: aanslag bezoek reis
  weigeren: aanbod hulp toestemming
  vragen: aandacht advies hulp toestemming
  beantwoorden: vraag
  oplossen: conflict probleem
  winnen: oorlog prijs verkiezing wedstrijd
  verliezen: baan geld wedstrijd
  afwijzen: aanvraag verzoek voorstel
  schrijven: artikel boek brief verslag
  kopen: auto boek huis kaartje
  zien: kans mogelijkheid probleem
  steunen: actie besluit voorstel
  voorkomen: ongeluk probleem schade
  verwachten: antwoord groei reactie
  bereiken: aanpak bepaling bestemming bezuiniging commissaris concentratie concurrentievermog dieptepunt
    doel doelgroep doelmatigheid doelstelling doorbraak eindbestemming evenwicht finale finish globalisering
    handelsovereenkomst hoogtepunt leerjaar levensstandaard markt mate milieudoelstelling multiplicatoreffect
    niveau onderdeel oplossing peil personeel positie prijs principeakkoord puberteit rechtszekerheid
    resultaat rijkdom spanning stadium standpunt synergie-effecten toon veiligheid verschil
  beginnen: activiteit betoog bijdrage carrière conferentie conflict dialoog discussie gemeengoed leven
    onderhandeling pand presentatie serie vergadering vraag werk
  starten: bouw onderhandeling programma rechtzaak tocht
  voortzetten: debat dialoog onderhandeling werkzaamheid
  afsluiten: betoog boekjaar cao debat einde inleiding non-discriminatiepact onderhandeling onderzoek
    programma rekening samenwerkingsakkoord semester stap toegang toetredingsonderhandeling vredesonderhandeling
    werkzaamheid wetgevingsproces zaak
  openen: debat
  lanceren: actie carrière gamma idee initiatief kans mobiel weekblad
  aangaan: compromiss lidstaat uitdaging
  behouden: recht
  verwerven: bekendheid
  opgeven: hoop
  staken: strijd
  grijpen: macht
  opdoen: beroep vakkennis
  vatten: slaap
  stopzetten: financiering
  vormen: aandachtspunt aanleiding aanslag aantasting aanvulling afsluiting afspiegeling alternatief basis
    beeld begin bescherming betrokkenheid bewijs bijdrage coalitieregering context coöperatie deel delegatie
    element fonds fractie fundament fundering gebeurtenis geheel gelegenheid gemeenschap gevolg grondslag
    hart hinderpaal hulpmiddel ideologie illustratie inbreuk inhoud inzet kans kartel kern knooppunt leidraad
    meerderheid middel minderheidregering moeilijkheid mogelijkheid netwerk obstakel onderdeel onderhandeling
    onderwerp oorsprong opinie oplossing oppositie overlegstructuur pijler pionnen plattelandsbeleid probleem
    procureur-generaal proef project quota recht rechtkader rechtsgrond referentiekader regering rijkdom
    s samenvatting stap steun symbool systeem tegenwicht teleurstelling test tijdschema toepassing uitdaging
    uitgangspunt uiting uitzondering verbinding verkeer voedingsbodem voorbeeld voorbode voorstel vooruitgang
    voorwaarde werkwijze werkzaamheid wetboek zijtakok
  kennen: aard beeld beest begin begroting consequentie criterium detail fase gemeenschap geschiedenis
    gevaar halfjaar identiteit industrie informatie kindersterfte klapp lidstaat limiet materie mening
    naad natuurramp niveau nood omvang onderdeel oorsprong oorzaak opleiding overeenkomst pensioenopbouw
    programma rapport reden regel risico s sector situatie standpunt tekst tijdsplanning toerisme vak
    verantwoordelijkheid verdrag verordening versie verwachting visie werk wet zaak
  halen: bezwaar budget cashflow cijfer deadline doel doelstelling einddoel einddoelstelling eindronde
    engagement ensemble ervaring finale incoherentie kabelmaatschappij koers kwestie mededog meerderheid
    migranot nieuws norm omzet omzetcijfer onderdeel onderscheiding opmerking pater percentage product
    recht record recycling rendement ronde s score signaal straf succes vel voorbeeld waarde werk wijsheid
    wk
  toepassen: acquis artikel beginsel begrip beleidsvorm bepaling besluit code concurrentieregel element
    etikettering habitatrichtlijn handelsbepaling initiatief interinstitutioneel kracht les mechanisme
    medebeslissingsprocedure mededingingsrecht methode middel norm overdracht principe programma quotaverlaging
    recht regel regelgeving resolutie resoluties richtlijn strafkorting strategie subsidiariteitsbeginsel
    systeem tekst tobin-taks toezicht verordening voorschrift voorzorgsbeginsel voorzorgsprincipe werkwijze
    wetgeving
  indienen: aanbeveling aantal beschuldiging conclusie consumentenbeleid dossier jaarverslag mededeling
    milieubeheer ontslag ontwerp ontwerpresolutie ontwerpverordening ontwikkelingsplan paragraaf programma
    project recht reeks resolutie resoluties s spraak verbetering verslag vertaling volksgezondheid wetgevingsvoorstel
    wetsvoorstel witboek zaaigoedrichtlijn zaak
  organiseren: begeleiding bezoek conferentie congres coördinatie dialoog dienst diner evenement feest
    hulp islamlessen migranat mis omroep ontmoeting ontwikkeling organisatie partnerschappen protest receptie
    recycling rondetafelconferentie sector seminar studiedag tentoonstelling uitvoering uitwisseling vergadering
    werk wk zekerheid
  uitspreken: afkeuring amendement begrip bewondering bezorgdheid compliment dankbaarheid doodstraf lof
    mening mijnheer ontsteltenis overtuiging plicht recht sanctie straf tevredenheid verbazing verbod
    verontrusting voldoening woord
  opleggen: beginse belasting beleid belemmering definitie discipline financiering identiteitsbesef instelling
    lidstaat nadruk norm partner quotum regel stijl toepassing verantwoordelijkheid vergunning vermageringskuur
    vertrouwen wil willen
  plaatsen: dienst dimensie handelwijze kwestie middel onderwerp procesrecht product recht rechtzetting
    referentiekader samenhang schotelantenne stelsel thema tijdbom veiligheid visie vraag vraagstuk waterbeheer
    werk wetenschap
  inzetten: beleidsniveau beweging coördinator embargo gros hulp instrument krediet macht middel orgaan
    proces raadplegingsprocedure resultaat scheiding steun test troep verkoop voordeel zegeninag
  instellen: aandacht bescherming directeurs-generaal enquêtecommissie mechanisme medebeslissingsprocedure
    mijnheer ministerie onderzoekcommissie orgaan oriëntatieprogramma proces rechtsorde regeling sanctie
    sector verbod vergadering wapenembargo werkgroep
  hanteren: analyse bezwaar criterium definitie doelstelling interpretatie keer maatstaf medebeslissingsprocedure
    norm oplossing overleg principe procedure regel regelgeving systeem tempo visie
  verlenen: arbeidsovereenkomst artikel karakter lidstaat maatregel middel rol s
  uiten: afkeuring bedenking gedachte gevoelen industrie liefde tezelfdertijd verwachting voldoening vrees
    waardering wil willen zekerheid
  ondernemen: aspect fractie houding idee instelling raad resultaat verantwoordelijkheid verordening
  verstrekken: exportkredietverzekering gegeven instelling lidstaat opvatting s tekst zaak
  voelen: adem bas bass eenheid effect einde kracht zweet
  uitoefenen: godsdienst lidstaat mogelijkheid overeenkomst schuld
  bezitten: beeld fractie idee informatie ontwerp s stelsel
  verrichten: ontwerprichtlijn presidentieel rapporteur recht reden s voorzitterschap
  betuigen: erkentelijkheid liefde loyaliteit s
  genieten: amendement whisky
  ervaren: actie bereidheid debat maatschappij ramp waarheid wijze
  vervullen: belofte instelling uitvoeringsbevoegdheid verhaal verplichting voorwaarde
  uitdrukken: bewondering gebeurtenis landbouwbeleid mening mijnheer taak vreugde
  ondergaan: impuls status verschil
  koesteren: imago
  ondervinden: begrotingscontrole democrat landbouwer
  plegen: zin
  richten: aandacht amendement beleid blik
  afgeven: boodschap geur smaak
  doormaken: steun
  afnemen: aandeel aanzien kwaliteit product
  beleven: esthetiek stilte
  ontwikkelen: methode strategie vermogen
  verzorgen: reportage wens
  doorvoeren: richtsnoer stemrecht
  toebrengen: ervaring voetbal waarneming
  rijden: eind vertraging
  lijden: kroost
  uitvechten: onderneming
  ondertekenen: verdrag
  aanbieden: dienst
  bewijzen: nut
  overbrengen: boodschap
  uitdelen: cadeaut
  oogsten: roem
idioms:
  nemen: been benen bovenhand grazen hak hand hart harte heft hoogte hooi kiek koop korrel kuierlatten
    loep loopje maling mond neus plaats schop tang touw touwt tuk vork wijk woord
  maken: blits borst buit deel dienst eind einde furore gehakt hof kachel kant komaf korte meester metten
    naam plaats potje punt school sier vaart vuist weg zorg
  hebben: appeltje baard bekomst boontje boter broertje buik gelijk hand handje hart kaas knie lak land
    maling mond neus ongelijk oog oor overhand pest pet plaats rug schijt streepje touwtje vinger voet
    zeggen ziel
  geven: bons bot brui doorslag gas geboorte geest gestalte gevolg hak hand inhoud kik krimp lucht pijp
    pluim ruchtbaarheid schuld sjoege startschot stem teugel thuis toon voorbeeld vorm woord zak
  doen: afbreuk best boekje das deur dienst du duit eer gooi oog recht ronde schepje stof water woord
    woordje zegje
  houden: adem bedwang been bek boot duim gat gaten hand hart hoofd huis kop lijn mond oog poot schijn
    stand steek toom touwt vaandel vinger voet woord
  stellen: daglicht kaak kwestie licht orde paal perk proef schaduw werk
  trekken: aandacht been bel eind kar leer lijn mes neus rem stekker streep touwtje
  zetten: betaald bloemetje buitenspel domper hak kaart kroon licht punt schouder spel streep tand toon
    vaart voet vraagteken zeil zod zode
  leggen: basis duimbreed ei gewicht hand hoofd lat loodje luren nek oor strobreed vinger windeieren
  slaan: bres brug brugg figuur flater hand munt plank spijker toon vleugel wind
  lopen: dakje hand kantje lamp soep spuigat stapel storm vaart voet
  vinden: beslag dood doorgang hond plaats
  spelen: kaart parten troef viool vuur
  steken: draak hand hart kop loef nek neus riem stokje vinger
  gooien: balletje boeg handdoek knuppel olie pet roet
  halen: bakzeil hals kastanje neus schouder verhaal wind
  komen: bak bod brug hand pas proppen verf
  staan: kijf mannetje spel tocht woord
  vallen: boot mand oog prijs smaak water
  brengen: leven licht man wereld
  bieden: hoofd soelaas
  dragen: hart steentje stempel vrucht
  werpen: handdoek licht vrucht
  voeren: boventoon
  bijdragen: steentje
  uitmaken: deel dienst
  krijgen: beslag deuk gehoor licht punthoofd
  plaatsen: domper vraagteken
  lijden: twijfel
  inblazen/kosten/schenken: leven
  opmaken: balans
  voegen: daad
  voer: woord
  verheffen: stem
  lezen: les
  aandoen: eer
  bijzetten: kracht
  uitlosmaken: deel
  meehouden: rekening
  vestigen/vestig: aandacht
causatives:
  geven: aanleiding aanzien armslag bekendheid betekenis bevoegdheid boost coherentie consistentie controle
    draagvlak duidelijkheid elan energie flexibiliteit gelegenheid geloofwaardigheid gevoel gezag hoofdpijn
    hoop houvast idee impuls indruk inspiratie inzage inzicht kans kick klacht kracht macht moed mogelijkheid
    monopolie onafhankelijkheid overlast plezier plicht probleem recht rechtszekerheid rol rust samenhang
    schok slagkracht stabiliteit status stemrecht stress taak thuisgevoel toegang troost uitstraling uitvoeringbevoegdheden
    verantwoordelijkheid verlichting verplichting vetorecht voldoening voordeel voorsprong vreugde vrijheid
    zeggenschap zekerheid zelfvertrouwen
  veroorzaken: aanrijding angst brand chaos commotie conflict crisis daling dood explosie hinder infectie
    irritatie jeuk klacht leed letsel ongeluk ongeval onrust ontsteking ophef opschudding overlast overstroming
    paniek pijn probleem schade stijging storing stress verandering verlies vertraging vervuiling verwarring
    ziekte
  bezorgen: bekendheid faam gevoel hoofdpijn last nachtmerrie nederlaag overlast overwinning plezier probleem
    reputatie roem schrik stress succes trauma verdriet zege
  bieden: comfort flexibiliteit gelegenheid hoop houvast inzicht kans keuze meerwaarde mogelijkheid perspectief
    rechtszekerheid stimulans toegang uitzicht veiligheid verhaalsmogelijkheid verlichting voordeel vrijheid
    zekerheid
  verlenen: bevoegdheid geldigheid gezag inspiratie inzage legitimiteit macht moed recht status toegang
    uitvoeringsbevoegdheid voorrecht waardigheid
  verschaffen: duidelijkheid genot helderheid inzicht mogelijkheid plezier toegang voordeel zekerheid
  wekken: argwaan belangstelling bewondering ergernis hoop indruk interesse irritatie medelijden nieuwsgierigheid
    schijn suggestie twijfel verbazing verontwaardiging vertrouwen verwachting wantrouwen woede wrevel
  opwekken: angst eetlust emotie gevoel interesse reactie verlangen woede
  oproepen: angst associatie emotie gevoel herinnering irritatie reactie spanning twijfel verzet vraag
    weerstand
  brengen: beterschap duidelijkheid geluk hoop ongeluk redding reisgenot rust soelaas stabiliteit troost
    verandering verbetering verlichting vrede vreugde welvaart
  toebrengen: leed letsel nadeel nederlaag schade verlies verwonding wond
  aanrichten: bloedbad chaos onheil ravage schade slachting vernieling verwoesting
  berokkenen: leed nadeel schade verdriet
  aandoen: leed onrecht pijn verdriet
  doen: deugd genoegen pijn plezier verdriet
  zaaien: angst haat onrust paniek terreur tweedracht twijfel verdeeldheid verwarring
  baren: opzien zorg
  aanjagen: angst schrik vrees
  inboezemen: afkeer angst ontzag respect vertrouwen
  opleveren: besparing gevaar moeilijkheid probleem resultaat risico schade succes verlies vertraging
    voordeel winst
  uitlokken: conflict discussie geweld kritiek protest reactie ruzie
  teweegbrengen: effect omwenteling opschudding reactie schok verandering
  ontketenen: discussie oorlog opstand rel revolutie
  scheppen: duidelijkheid mogelijkheid orde verplichting vertrouwen verwachting verwarring
  stichten: brand onrust verwarring vrede
  maken: indruk
  toekennen: bevoegdheid prioriteit recht rol status
  opleggen: beperking maximumstraf plicht stadionverbod straffen verplichting wapenembargo
  schenken: moed voldoening vreugde vrijheid
  creëren: mogelijkheid
  meebrengen: probleem
  losmaken: reactie
classes:
  action: aandrijving aanleg aanmaak aanneming aanpak aanstelling aanvulling aanwerving aanzet act actie
    activiteit administratie afgifte afrika-beleid afronding afschaffing afsluiting afvalverwerking afwikkeling
    arbeid armoedebestrijding arrestatie asielbeleid asielprocedure bedrijvigheid beheer behoud belastingmaatregel
    beleid benadering benoeming beperking beslag besluitvorming besluitvormingsproces bestuur bevordering
    bewind bezigheid beëindiging bijeenroeping bouw brandstofverbruik campagne cohesiebeleid concurrentiebeleid
    conflictpreventie constructie consumentenbeleid consumptie correctie coördinatie creatie crisisbeheer
    cultuurbeleid daad debuut deelname deelneming defensie defensiebeleid deling demontage distributie
    doelpunt doodstraf doping drugsgebruik eerbiediging elektriciteitsverbruik embargo emissie energieverbruik
    enscenering etikettering executie exploitatie follow-up fraudebestrijding gebruik gedrag geschillenregeling
    gevangenisstraf gewoonte goal halt handeling handelsbeleid handelspraktijk handelwijze handhaving
    heffing herbebossing hergebruik heropbouw hervatting herverdeling hervormingsmaatregel hobby huisarrest
    immigratiebeleid implementatie inachtneming indeling indiening infrastructuurproject ingreep initiatief
    inmenging inrichting inschrijving inspanning installatie instandhouding interventie introductie invoering
    invulling inzet jacht job kandidatuur kerntaak klus koppeling kwalificatie lancering landbouwbeleid
    leerlingenvervoer leiding lobby lobbywerk loondienst lozing maatregel mainstreaming management manoeuvre
    mededingingsbeleid medewerking mensenrechtenbeleid milieubeheer milieubeleid misdaadbestrijding missie
    moeite naleving navolging nietinmenging oefening omzetting onderbreking onderhoud ondertekening onderzoeksactiviteit
    onthouding ontmanteling ontslag ontvangst ontwikkelingsbeleid ontwikkelingsproject ontwikkelingssamenwerkingbeleid
    ontwikkelingssamenwerkingsbeleid opbouw opdracht opening openstelling operatie opheffing opname opneming
    oprichting opschorting opslag opsluiting opstelling optreden ordening oriëntatie overheidsbemoeienis
    overheveling participatie patrouille personeelbeleid plaatsing poging praktijk prestatie preventie
    preventiebeleid procedure proces productie proefproject programmering project projectie publicatie
    publiciteit raadplegingsprocedure rampenbestrijding ratificatie reactie rechtsbedeling rechtspraak
    recyclage recycling regeringsformatie regie registratie reglementering regulering renovatie reproductie
    risicobeheer samenwerkingsproject sanctie schadeherstel schepping schorsing seks selectie sex sloop
    sluiting sport start stedenbouw stemgedrag stemmenweging steunmaatregel stimulans stimulering straf
    strafmaatregel structuurbeleid stunt taak taalgebruik tennis tenuitvoerlegging terbeschikkingstelling
    terugname terugwinning tewerkstelling toekenning toepassing toerisme toevoeging toewijzing totstandbrenging
    transport tussenkomst uitlevering uitoefening uitschakeling uitsluiting uitstoot uitvoering uitvoeringsmaatregel
    uitwerking uitzending uitzetting vakantiejob vangst vaststelling veiligheidbeleid verbouwing verbranding
    verbruik verdeling verfilming verlening verlof verrichting verspreiding vertaling vertegenwoordiging
    vertolking vervanging vervoer vervoersbeleid vervolging vervulling verwerking verwezenlijking verwijdering
    visserij visserijbeleid visvangst vluchtelingenbeleid voltooiing voorbereiding voorkoming voortzetting
    vordering vormgeving vorming vrijlating wacht wapenembargo waterbeheer waterbeleid watergebruik waterzuivering
    wederopbouw werk werkgelegenheidsbeleid werking werknemersparticipatie werkwijs werkwijze werkzaamheid
    wetgevingsproces winstparticipatie zelforganisatie zingeving zuivering
  motion: aankomst aanloop aanraking applaus autoverkeer bergrit beweging bezoek blik doorgang duik duw
    gang gebaar glimlach greep hap immigratie intrede kapitaalbeweging koers komst levering loop migratie
    omloop omweg opmars overstap overtocht passage pitstop reis rit rondreis sprong stap stroming terugkeer
    terugtrekking tocht toer toevlucht trek uittreding vaart val verkeer verplaatsing vertrek vlucht wandeling
  speech: aanbeveling aanbieding aanbod aandring aanklacht aankondiging aanmelding aantijging aanvraag
    aanwijzing advies afkeuring afwijzing antwoord appèl argument bedreiging bekendmaking belediging belofte
    benaming bericht berichtgeving beroep beschrijving beschuldiging betog betoog bevestiging bewering
    bezwaar bijval blijk bod boodschap commentaar commissievoorstel communicatie compliment concessie
    constatering dank definitie demagogie derogatie dreigement dreiging eerbetoon eis erkenning excuus
    felicitatie formulering formuleringen garantie gerucht getuigenis gewag goedkeuring grap hervormingsvoorstel
    hint hulde indicatie info informatie inleiding inlichting instemming instructie interpellatie kanttekening
    klaagzang klacht kreet kritiek kwijting leugen lezing lof machtiging mededeal mededeling melding meningsuiting
    monoloog motie navraag omschrijving onthulling opheldering opmerking oproep opsomming ordevoorstel
    pleidooi presentatie propaganda protest rechtvaardiging reclame redevoering referentie rekenschap
    relaas roep samenvatting signaal signal specificatie stelling stellingname stemverklaring suggestie
    tegenspraak terugverwijzing tip toelating toelichting toespraak toestemming toezegging uitdrukking
    uiteenzetting uiting uitlating uitleg uitnodiging uitsluitsel uitspraak ultimatum veiligheidsgarantie
    verantwoording verbod verduidelijking verhaal verklaring vermelding veroordeling verslag verwijt verwijzing
    verzoek veto vonnis voorbehoud voorlichting voorspelling voorstel voorstellen voorwendsel vraag vragen
    vrijspraak waarborg waarschuwing weigering wetgevingsvoorstel wetsvoorstel wilsuiting winstwaarschuwing
  study: afweging analyse begrotingscontrole beoordeling berekening beschouwing bevinding controle enquête
    epotest evaluatie examen experiment grenscontrole huiszoeking inspectie inzage klopjacht kosten-batenanalyse
    meting milieueffectrapportage onderscheid onderzoek onderzoeken ontdekking opsporing proef raadpleging
    raming risicoanalyse schatting screening studie synthese telling test toets toezicht toezien vergelijking
    volkstelling vondst vooronderzoek waarneming zoektocht
  meeting: actualiteitendebat afscheid avontuur beraadslaging bespreking bijeenkomst borrel colloquium
    competitie concert conferentie congres debat debatt demonstratie dialoog diner discussie eindstemming
    eredienst etappe evenement expositie feest festival finale forum gebeurtenis gedachtewisseling geding
    gehoor gemeenteraadverkiezing gesprek handelsbespreking hoorzitting huwelijk interview kampioenschap
    kennismaking kwartfinale lunch maaltijd manifestatie match mensenrechtendialoog onderhandeling onderhandelingsproces
    ontbijt ontmoeting overleg persconferentie ploegentijdrit presidentsverkiezing proloog receptie rechtzaak
    referendum remise retrospectief ronde samenspraak seminar seminarie show spektakel spel spelen stemming
    studiedag tentoonstelling tijdrit toernooi toetredingsonderhandeling top topontmoeting tuinfeest vakantie
    veiling vergadering verkiezing voetbaltoernooi voorstelling voorval vragenuur vredesbespreking vredesdialoog
    vredesonderhandeling vredesproces wedstrijd wereldkampioenschap workshops zitting
  conflict: aanslag aanval aanvaring agressie bestrijding bezetting bloedbad bloedvergiet blokkade bomaanslag
    bombardement boycot burgeroorlog concurrentie conflict confrontatie controverse druk duel dwang geschil
    gevecht geweld golfoorlog guerrilla intimidatie invasie klap mededinging meningsverschil offensief
    onderdrukking onenigheid oorlog oppositie overwinning penalty polemiek pressie protestactie rel repressie
    revolutie ruzie schot slag staatsgreep staking steek strafschop strafschoppen strijd strubbeling terreur
    veldslag verdediging vergelding vernieling vernietiging verzet weerstand zege
  offence: afpersing belangenvermenging concurrentievervalsing corruptie criminaliteit delict diefstal
    discriminatie drugshandel dumping excess fout fraude genocide gewelddad gijzeling holocaust inbreuk
    inbreuken manipulatie mensenhandel mensenrechtenschending misbruik misdaad misdad misdrijf mishandeling
    moord nalatigheid niet-naleving onrecht onregelmatighed oorlogsmisdaden overschrijding overtreding
    plundering schending terrorisme uitbuiting valsemunterij vergissing verraad verspilling vervalsing
    verwaarlozing verzuim volkerenmoord vriendjespolitiek wanbeheer witwassen zelfmoord
  care: asiel assistentie begeleiding behandeling bemiddeling beroeponderwijs beroepsonderwijs beroepsopleiding
    bescherming beveiliging bewaking bijscholing bijstand borstvoeding consumentenbescherming cursus dekking
    dienst dienstverlening energievoorziening gemeenschapsonderwijs genade geschillenbeslechting gezondheidzorg
    gunst huisvesting hulp hulpverlening kindopvang les medicatie milieubescherming monumentenzorg noodhulp
    onderdak ondersteuning onderwijs ontwikkelinghulp ontwikkelingsamenwerking ontwikkelingssamenwerking
    opleiding opvang opvoeding overheidssteun rechtsbescherming rechtsbijstand redding rehabilitatie scholing
    service staatssteun staatsteun steun steunverlening tegemoetkoming toneelopleiding training troost
    verzorging voedselhulp voorlichtingscampagne voorziening waterbescherming watervoorziening zorg
  transaction: aanbesteding aankoop afspraak afsprak akkoord akkoorde beding belastingheffing belegging
    beloning besparing besteding bestelling betaling bijdrage cofinanciering compensatie compromis compromiss
    e-commerce export financiering handel handelsverkeer huisruil informatie-uitwisseling investering
    invoer kapitaaltransactie kapitaalverkeer koop kortetermijntransactie korting lening offer order overdracht
    overeenkomst overname overnames partnerschapsovereenkomst regeling ruil samenwerkingsovereenkomst
    schadeloosstelling schadevergoeding speculatie subsidie subsidiëring tegenprestatie terugvordering
    transactie transfer uitgave uitkering uitvoer uitwisseling valutahandel verbintenis vergoeding verhuur
    verkoop verzekering vredesakkoord vrijhandel wapenstilstand wateroverdracht wereldhandel winst
  change: aanpassing aanvang achteruitgang afbouw afloop afwaardering belastinghervorming belastingverlaging
    beterschap bloei communautarisering concentratie consolidatie consolidering convergentie daling decentralisatie
    democratisering deregulering differentiatie diversificatie doorbraak eenmaking eenwording emancipatie
    energiebesparing evolutie expansie fusie geboorte globalisering groei harmonisatie harmonisering hereniging
    herhaling heropleving herstel herstructurering hervorming hervormingsproces herwaardering herziening
    inflatie inkrimping innovatie integratie integratieproces inwerkingtreding klimaatverandering liberalisering
    loonverhoging modernisering mondialisering normalisatie normalisering ommekeer omschakeling onthaasting
    ontplooiing ontwikkeling opgang opkomst overgang pensioenopbouw plattelandsontwikkeling prijsdaling
    prijsstijging privatisering quotaverlaging regularisering renationalisatie rentestijging reorganisatie
    scheiding schommeling stabilisatie stabilisering stadsontwikkeling stijging stroomversnelling succes
    tendens toenadering toename toetreding toetredingsproces totstandkoming trend uitbouw uitbreiding
    uitbreidingproces uitbreidingsproces uitdieping uitstel verandering veranderingsproces verbetering
    verdieping verdwijning vereenvoudiging vergrijzing vergroting verhoging verlaging verlenging verlichting
    verloop vermindering vernieuwing veroudering verrijking verruiming verscherping verschuiving verslechtering
    versnippering versoepeling versplintering versterking verval verzoening voortgang vooruitgang wijziging
    wildgroei woestijnvorming
  harm: aantasting aardbeving achterstand afbreuk afwijking aids armoede ballingschap belemmering besmetting
    blessure brand breuk bsecrisis catastrofe chaos crises crisis dieptepunt dilemma dioxinecrisis domper
    dood droogte drugsverslaving ellende epidemie faillissement gebrek gekkekoeiencrisis gekkekoeienziekt
    gevaar handicap hinder honger huidkanker impasse incident inkomensverlies isolement kanker kernprobleem
    kindersterfte knelpunt kramp kwaad last leed melanom melanomen melanoom milieuproblemen milieuramp
    milieuschade mislukking misverstand moeilijkheid nadeel nadel natuurramp natuurrampen nederlaag nood
    noodsituatie noodweer ondergang ongeluk ongeval onheil overheidstekort overlast overstroming pest
    pijn probleem ramp risico schade schandaal schande schipbreuk schok scrapie sterfte storing stress
    symptoom tegenslag tekort tekortkoming tragedie trauma valpartij veiligheidsproblem verlies verontreiniging
    verstoring vertraging vervuiling werkdruk werkloosheid wond wonde ziekte
  feeling: afkeer ambitie angst behoefte bekommerniss belangstelling bereidheid bewondering bezorgdheid
    drang droom emotie enthousiasme ergernis erkentelijkheid euforie extase frustratie geluk genoegen
    gevoel gevoelen haat heimwee hoop interesse liefde lust medeleven neiging nieuwsgierigheid ongerustheid
    onrust ontevredenheid ontgoocheling ontspanning onverschilligheid onzekerhed onzekerheid ophef optimisme
    paniek passie patriottisme plezier rassenhaat respect rust scepsis schoolfobie schrik slaap solidariteit
    spanning spijt sympathie tegenzin teleurstelling tevredenheid trance trots twijfel verbazing verbijstering
    verdriet verlangen verleiding verontwaardiging verrassing vertrouwen verveling verwarring vliegangst
    voldoening voorkeur vreemdelingenhaat vrees vreugde waardering wanhoop wantrouwen wens wil willen
    woede wrevel xenofobie zelfvertrouwen zin
  thought: aandacht afwachting bedenking bedoeling begrip besef beslissing besluit bewustzijn bezinning
    conclusie convergentiestrategie denkbeeld doel doeleinde doelstelling einddoel einddoelstelling ervaring
    fantasie gedachte gedachtegang geloof gezichtspunt herinnering heroverweging hoofddoel houding ideaal
    idee illusie impressie indruk inspiratie intentie interpretatie invalshoek inzicht kennis keus keuze
    kijk lering meerderheidsbesluit mening milieudoelstelling motief nadruk nagedachtenis ontwikkelingsstrategie
    oordeel opinie oplossing optiek opvatting opzet overtuiging overweging perceptie plan planning pretentie
    pretoetredingsstrategie prioriteit redenering reserve standpunt strategie strategieën tactiek theorie
    uitgangspunt uitzicht vakkennis verantwoordelijkheidsbesef verbeelding verdenking vermoeden veronderstelling
    verwachting visie voornemen voornemens vooroordel vooruitzicht waardeoordeel werkgelegenheidsstrategie
    zicht zienswijze
  power: aanmeldingsplicht aanspraak aansprakelijkheid armslag asielrecht auteursrecht autonomie beschikking
    beslissingsbevoegdheid bevoegdheid bewijslast bezit burgerrecht capaciteit concurrentiekracht concurrentievermog
    gelegenhed gelegenheid gezag grip grondrecht hoofdverantwoordelijkheid initiatiefrecht inspraak kans
    leiderschap macht mandaat medebeslissing medeverantwoordelijkheid mensenrecht mensenrechten mogelijkheid
    monopolie noodzaak onmacht onschendbaarheid onvermogen opgave opportuniteit optie perspectief plicht
    potentieel privacy privilege producentenverantwoordelijkheid recht schuld soevereiniteit speelruimte
    stemrecht talent toegang uitdaging uitvoeringsbevoegdheid vaardighead vaardigheid verantwoordelijkheid
    vergunning vermogen verplichting vetorecht voorrang voorrecht voorzitterschap vrijheid vrijstelling
    zeggenschap
  relation: aandeel aansluiting aantrekkingkracht aanwezigheid afhankelijkheid afwezigheid alliantie analogie
    baat band beleidssamenhang betrekking betrokkenheid broeikaseffect cohesie complementariteit concurrentieverhouding
    consensus consequentie contact contradictie contrast draagvlak eenparigheid eensgezindheid effect
    eindresultaat evenwicht functie gelijkheid gevolg handelsbetrekking hoofdrol impact implicatie impuls
    inbreng interactie invloed lidmaatschap link onafhankelijkheid ondervertegenwoordiging onevenwicht
    ongelijkhed ongelijkheid oorzaak overeenstemming parallel partnerschap partnerschappen partnership
    profijt relatie resultaat rol samenhang samenwerking samenwerkingsverband samenwerkingverband schoolresultat
    sleutelrol synergie tegenstelling tegenstrijdighed tegenstrijdigheid tegenwicht unanimiteit verband
    verbinding verblijf verbondenheid verhouding verschil verstandhouding voordeel voorsprong voortrekkersrol
    vrede vriendschap weerslag wisselwerking zakenrelatie
  quality: aanzien additionaliteit anonimiteit arrogantie bekendheid belang bescheidenheid beschikbaarheid
    betekenis betrouwbaarheid charme coherentie comfort continuïteit creativiteit deskundigheid deugd
    discipline diversiteit doelmatigheid doeltreffendheid doorzichtigheid dubbelzinnigheid duidelijkheid
    dynamiek eer eerlijkheid effectiviteit efficiëntie eigenheid eigenschapp energie-efficiëntie engagement
    ernst expertise flexibiliteit geduld geldigheid geloofwaardigheid gerechtigheid gevoelighed gevoeligheid
    gezelligheid gezindheid gezondheid glorie haalbaarheid heil humor hygiëne hypocrisie imago incoherentie
    inschikkelijkheid instabiliteit integriteit intellect intelligentie inzetbaarheid ironie kalmte karakter
    kenmerk kracht kwaliteit legaliteit legitimiteit levenkwaliteit meerwaarde mentaliteit mobiliteit
    moed nietontvankelijkheid nut objectiviteit ondernemerschap ondernemingsgeest onduidelijkheid onrechtvaardigheid
    ontvankelijkheid onveiligheid onverantwoordelijkheid onverdraagzaamheid openbaarheid openheid oprechtheid
    persoonlijkheid populariteit precisie productiviteit realisme rechtsonzekerheid rechtszekerheid rechtvaardigheid
    redelijkheid regelmatigheid reikwijdte representativiteit reputatie rijkdom rijpheid roem schijnheiligheid
    schoonheid slagkracht slagvaardigheid smaak snelheid soepelheid spoed stabiliteit supranationaliteit
    toewijding tolerantie traagheid traceerbaarheid transparantie uiterlijk uitstraling vastberadenheid
    veiligheid verantwoordelijkheidszin verdienste verdraagzaamheid verscheidenheid verstand vertrouwelijkheid
    voedselveiligheid voorzichtigheid waakzaamheid waarde waardigheid waarschijnlijkheid waterkwaliteit
    welvaart welzijn wenselijkheid wettigheid wijsheid zekerheid zorgvuldigheid zwakheid zwakte
  text: acquis actieplan actieplann actieprogramma activiteitenprogramma advertentie affiche aflevering
    agenda akte altener-programma amendement arbeidsovereenkomst archief arrest artikel associatieovereenkomst
    atlas basisdocument begroting beheersovereenkomst bepaling bestand bewoording bijlag bijlage bijsluiter
    biografie blad bladzijde blauwdruk boek bouwvergunning brief brochure cao catalogus certificaat citaat
    clausule code column compositie compromisresolutie contract conventie curriculum databank decreet
    dienstverrichtingskaart diploma document documentaire dossier drama e-mail editie eg-verdrag egksverdrag
    eindwerk equal-programma equal-verslag euwetgeving exemplaar farce film fonogramm foto frase gedicht
    gedragscode grondwet habitat-richtlijn handboek handvest hervormingsprogramma hoofdstuk hoofdstukk
    hulpprogramma identiteitkaart illustratie index initiatiefprogramma interreg-programma inventaris
    jaarverslag journaal kaderbesluit kaderovereenkomst kaderprogramma kaderrichtlijn kalender klassieker
    komedie kopie krant kunstwerk label leader-programma leerplann legende letter levensverhaal licentie
    lied lijst literatuur loméakkoord magazine manifest meerjarenprogramma melodie menu milieuwetgeving
    muziek mythe nieuws nota notitie notu notulen oeuvre onderzoeksprogramma ontwerp ontwerpagenda ontwerpbesluit
    ontwerpkaderbesluit ontwerpmededeling ontwerpresolutie ontwerprichtlijn ontwerptekst ontwerpverordening
    ontwikkelingsplan ontwikkelingsprogramma opera oriëntatieprogramma ospar-verdrag overzicht ozonplan
    pact pagina paragraaf paragraf partijprogramma patent persbericht petitie portret postkaart poëzie
    prent proces-verbaal programma protocol protocoll publicatieblad rapport recensie recept regeerakkoord
    regelgeving register reglement rekening reportage resolutie resoluties richtlijn richtsnoer roadbook
    roman rondzendbrief rubriek samenwerkingsprogramma scenario schema schets schilderij script sculptuur
    scène serie sleutelwoord slogan song spreuk sprook stabiliteitspact statistiek statuut strip succesverhaal
    symfonie tafereel tekening tekst term thriller tijdschrift titel toneelstuk urban-programma v-plan
    veiligheidsvoorschrift verdrag verdragen verordening versie verslag-andersson verslag-cunha verslag-jonckheer
    verslag-schroedter verslag-theato video vijfjarenprogramma visum vogelrichtlijn voorschrift vragenlijst
    website weekblad werkdocument werkprogramma werkstuk wet wetboek wetgeving wetgevingsprogramma wetgevingsresolutie
    wipo-verdragen wipoverdrag witboek woord
  abstract: aandachtspunt aangelegenheid aanleiding aard accent achtergrond actieterrein actualiteit additionaliteitsprincipe
    afkomst agendapunt alibi alternatief ambt apartheid aquacultuur arbeidmarkt arbeidplaats arbeidsomstandigheden
    arbeidvoorwaarde architectuur aspect atmosfeer attractie auto-industrie automobielindustrie baan balans
    barrière basis basisprincipe bedrijfsleven bedrijfstak beeld begin beginsel beginselen belastingpakket
    beleidsterrein beleidsvorm bemiddelingsprocedure beschaving beschermingsniveau bestaan bestanddeel
    bestek bestel bewijs bewijsmateriaal bijzonderheid biodiversiteit bosbouw bron bureaucratie burgerschap
    business carrière categorie cirkel combinatie comitologie commercie communicatiemiddel communisme
    component concept concurrentiepositie concurrentieregel conditie conjunctuur context controlesysteem
    convergentiecriteria criterium cultuur data democratie detail dictatuur dimensie ding diplomatie doelwit
    dogma domein drempel duister economie ecosystemen eenheid eind einde eindterm element energiebronn
    energienetwerk energiesector entiteit equal-initiatief erfenis erfgoed essentie esthetiek eu-niveau
    extremisme facet faciliteit factor farmacie fascisme feit fenomeen figuur filosofie financieringsinstrument
    formule fundament gebied gedachtegoed gedragsregel geest gegeven geheel geheim geluid gemeengoed gemeentepolitiek
    gender geneeskunde genre geschiedenis geslacht gestalte geur geval gezondheidsnorm gezondheidssector
    godsdienst grondbeginsel grondslag handelsrecht herkomst hindernis hitte hiërarchie hoedanigheid hoeksteen
    hoofdlijn hoofdpunt hoofdthema hoofdzaak hoogtepunt houtsector huidskleur hulpbron hulpmiddel identiteit
    ideologie ijkpunt indicatoren industrie informatica informatiemaatschappij informatiesysteem informatietechnologie
    infrastructuur inhoud instrument instrumentarium internet interreg-initiatief islam item jargon jazz
    justitie kader kadervoorwaarden kaliber kant kapitaalmarkt keerpunt kern kernenergie kernpunt klasse
    klassement klemtoon kleur klimaat kloof koopjesregeling koopvaardij kou kunst kwestie kwestie-cyprus
    lacune landbouw landbouwsector leader-initiatief leefmilieu leemte leerstof leven levensloop levensomstandigheid
    levensstandaard liberalisme ligging lijn logica loopbaan lot maatstaf manier markt markteconomie marktwerking
    materie mechanism mechanisme medebeslissingsprocedure mededingingscultuur mededingingsrecht mededingingsregel
    medium mengeling mensenleven mensenrechtensituatie merk methode middel mijlpaal milieu milieuaspect
    milieueis milieugebied milieunorm minimumeis minimumnormen mirakel mix mode model mysterie naam nasleep
    nationalisme nationaliteit natuur nazisme netwerk nijverheid niveau noodlot norm nuance obstakel omstandigheid
    onderdeel onderscheiding onderwerp ontwikkelingsmodel ontwikkelingsniveau onzin oogpunt oorsprong
    opeenvolging opzicht orde origine overheidssector paradox parameter patrimonium peil pensioenpijler
    pensioenstelsel pijler platenindustrie pluralisme politiek populisme positie post precedent primeur
    principe privé-leven privé-sector problematiek procedureregel profiel protectionisme psychologie punt
    racisme radiolandschap rang ras realiteit rechts-extremisme rechtsgrond rechtsgrondslag rechtsorde
    rechtspositie rechtsstaat rechtsstelsel rechtssysteem reden referentiekader regel regime regimes religie
    retoriek richting ritme rompslomp samenleving samenstelling schaal schaduw scheepvaart schijn schilderkunst
    sectie sector segment selectiecriteria sfeer situatie slot socialezekerheidsstelsel soort spanningsveld
    specialiteit spelregel staalindustrie stand status stelsel stem stigma stijl stilte strafrecht strekking
    structuur studierichting subsidiariteit subsidiariteitsbeginsel symbool systeem taal taboe techniek
    technologie technologieën tegendeel tegenhanger teken telecommunicatie telefonie teneur thema tijdschema
    timing toepassingsgebied toestand toeval toon totaliteit traditie traject type uitkomst uitslag uitweg
    uitzondering unanimiteitsregel urban-initiatief vacature vak variant vergetelheid verschijnsel vervolg
    visserijsector vlak voedingsbodem voedingsmiddelenindustrie voedselketen voetbal volgorde volksgezondheid
    voorbeeld voorbode voorwaarde voorzorgsbeginsel voorzorgsprincipe vorm vraagstuk waarheid waarschuwingssysteem
    warmte waterhuishouding weer weeromstandigheid wereldeconomie wereldmarkt wereldniveau wereldranglijst
    wereldtitel werkelijkheid werkgelegenheid wetenschap wetgevingskader wezen wijze wiskunde wonder zaak
    zede zekerheidsstelsel ziel zwaartepunt
  thing: achterhoofd afval airconditioning alcohol altaar ansjovis antenne antibiotica apparaat apparatuur
    appel arm auto automaat autowrak baken bal balk balkenbrij balzak bed been benzine berline bier bloed
    bloem blok boeg boeket bol boom boord boot bord borst bot boter boterham botervis brandstof brein
    broek brood bui buik buis bus cadeau cadmium camera cannabis cel cellijn chemicaliën chocolade chroom
    citroen cocaïne collectie computer container dak das decor diamant dier diertje diervoeder diervoeding
    diesel dieselmotor dioxine dna doek doorn doos draad drank drinkwater drug eigendom elektriciteit
    energie eten etiket fakkel fauna fiets file fles fluorescentielamp fontein fruit gen genoom geschenk
    gevel gewas geweer gezicht glas glycogeen goed golf goud graan gras grondstof grondwater gsm haak
    haan haar hals hand handelswaar hart helikopter hemd hoed hond hoofd hormoon hout huid huisbrandolie
    ingrediënt jas kaak kaart kabel kadaver kam kassa kast kat katalysator kernwapen kers kledij kleding
    kledingstuk klem kleren klimplant klimros klok knie knikker knoop knop koek koepel koetswerk koffer
    kogel kop koperdraad kostuum kroon kruid kruis kudde kwik laag lading lambiek lamp lat lawine levenmiddel
    levensmiddel lever liaanros liaanrozen lichaam licht lijf loep lood lucht luik maag machine mat materiaal
    materieel medaille medicijn meel melk mes metaal metalen mol mond monster monument motor motorfiets
    mouw munt muntstuk muur neerslag nek net neus oldtimer olie oliepijpleiding olietanker olievlek olifant
    onderhandelingstafel onweer onweersbuien oog oor opener oppervlaktewater organisme ozon paal paard
    pak pakket pan pap papier parel pen pet peterselie pijp pijpleiding pil piramide plaat plank plant
    pletinstallatie pluim pool poot pop pot potlood prijskaart product prototype raam radio rechterhand
    regen regenval riem ring robot roer rommel rook roos ros rozenboog rubber rug ruggengraat rundvlees
    satelliet sauvignon schaap scherm scheur schijf schip schoen schotelantenne schouder schroef scorebord
    server sfinks sieraad sigaret slang sleutel sluier sneeuw software spek sperma spiegel spier spijker
    staal staart steel steen stembus stempel ster stip stoel stof stok stoofvlees stoomboot storm stormweer
    streekspecialiteit streep strook stroom struik stuur suiker t-shirt taart tabak tafel tak tand tank
    tanker taxi telefoon televisie tent theelepel tijdbom tijger toestel toevoegingsmiddel tong torenspits
    touw traan tram transmissie trap trein trui turf uitrusting uniform uranium vaandel vaartuig varken
    vastgoed vat veevoeder vel venster verf vering vet vinger vink virus vis vissersvloot vlag vlechtwerk
    vlees vlek vliegtuig vloer vloot voeder voeding voedsel voertuig voet vogel voordeur voorschakelapparat
    voorschakelapparatuur voorwerp voorwiel vork vrachtwagen vrucht vuist vuur waaier wagen wagenpark
    wand wapen watear water waterbronn weefsel wereldbol whisky wiel wijn wimpel wind wolk worst wortel
    zak zand zetel zilver zon zonneschijn zuil zwaard zweet
  person: aanbieder aandeelhouder aanhang aanhanger aanklager aanvaller abonnees acteur actiegroep actievoerder
    activist actor actrice adviesorgaan adviseur advocaat advocate afdeling afgevaardigde afgevaardigen
    agent ale-fractie allochtonen ambassadeur ambtenaar analist apotheker arbeider architect artiest arts
    asielzoeker assistent astronaut atleet auditdienst auteur autofabrikant automobilist autoriteit baas
    baby bakker bank bankier bedrijf bedrijven beeldhouwer begeleider begrotingsautoriteit begrotingscommissie
    belastingbetaler bemanning bemiddelaar bemiddelingscomité bende beroepsorganisatie bestuurder bevolking
    bevolkinggroep bevrachter bewoner bezoeker bode boer bond bondgenoot bondscoach bondskanselier boosdoener
    bouwheer bouwmeester broer brouwer buitenlander burgemeester burger burgerbevolking burgermaatschappij
    buur buurman buurtbewoner cartograaf chauffeur christen christen-democraat christendemocraten classificatiebureau
    classificatiemaatschappij cliënt club coach coalitie coalitieregering collega college columniste comité
    comités commissaris commissie commissieleden commissievoorzitter communist componist concern concurrent
    conservatief consortia constructeur consument consumentenorganisatie controleur couppleger coördinator
    creditcardorganisatie crimineel criticus curator cursist dader dame danser dealer deelnemer delegatie
    democrat departement detective dichter dictator dief diplomaat directeur directeur-generaal directie
    directoraat-generaal distributeur dochter doelgroep doelman dokter donateur donor douane duo dupe
    echtgenoot echtgenote eigenaar eilandbewoner eldrfractie elftal elite ensemble ep-lid eu-instellingen
    expert extremist fabrikant familie familielid fan favoriet federatie fietser filmmaker financier firma
    fractie functionaris gast gebruiker geldschieter geldwolf gemeenschap gemeente gemeentebestuur gemeenteraad
    gemeenteraadlid generaal generatie gerecht gesprekspartner getuige gezelschap gezin gids gijzelaar
    gijzelnemer gitarist god gouverneur graaf groep groepering handelaar havenbedrijf heer held hoedster
    hof holding homo hoofdpersonage hoofdredacteur hoofdredactie hoogleraar hooligan huisruilpartner hulpverlener
    immigrant individu informaticacoördinator ingenieur initiatiefnemer inlichtingendienst inspecteur
    instantie instelling instituut intercommunale interim-president investeerder investeringsbank inwoner
    israëli jeugd jeugdbeweging jeugdvriend jongelui jongeman jongen jood journalist journaliste junta
    jurist jury kabelmaatschappij kabinet kampioen kandidaat kanselier katholiek kenner kiezer kijker
    kind klant klas kleinbedrijf kleinkind kleuter kleuterklas klimmer klokkenluider kloosterzuster kmo
    kolonisator kongolezen koning koningin koor koper koppel korps kosovaar krijgsgevangenen kring kunstenaar
    kunstenares kunsthistoricus landbouwcommissie landbouwer landgenoot landgenote latino leeftijdsgenot
    leerkracht leerling leermeester leger leider leraar levensgenieter leverancier lezer liberaal lid
    lidstaat liefhebber lobbyist loyalist luchtvaartmaatschappij luisteraar maatschappij macho machthebber
    mama man manager mannen marktdeelnemer marktleider medeburger mededingingsautoriteit medestander medewerker
    meester meisje meneer mens mensheid mevrouw middenklasse mijnheer milieubeweging milieucommissie milieuorganisatie
    militair militie minderheid minister ministerie ministerpresident ministerraad missionaris moeder
    mogendheid moordenaar moslim moslims multinational muzikant nabestaande natie neger ngl-fractie ngo
    nieuwkomer non nutsbedrijf officier oliemaatschappij ombudsman omroep onderdaan onderhandelaar ondernemer
    onderneming ondervoorzitter onderwijsminister onderwijzer onderzoekcommissie onderzoeker ontwerper
    ontwikkelingswerker oom operator oprichter opvolger orgaan organisatie organisator orkest ouder oudminister
    outsider overheid overheidsdienst overheidsinstelling overtreder pacer parlement parlementariër parlementlid
    parlementslid particulieren partij partijgenoot partijvoorzitter partner passagier pater patiënt paus
    peloton percussionist pers persagentschap personage personeel personeellid persoon peuter pianist
    piloot platform pleitbezorger ploeg ploegleider ploegmaats politicus politie politiedienst politiemacht
    politieman politiemens ppe-de-fractie premier presentator president priester prins procureur-generaal
    producent professor pse-fractie publiek quaestor quaestoren raad raadgever raadlid radiostation rapporteur
    rebel recensent rechtbank rechter redactie reder rederij regering regeringsleider regisseur reiziger
    renner reporter republikein rijkswacht rijkswachter rivaal roker scheepvaartautoriteit scheidsrechter
    schepencollege schilder scholier schoolverlater schoonzoon schrijver schuldeiser schuldigen secretariaat
    secretaris secretaris-generaal senaat senator senior skater slachtoffer sociaal-democrat socialist
    soldaat specialist speculant speler speurder spits sponsor spoorwegmaatschappij spoorwegpolitie sportdirecteur
    spreekbuis spreekster spreker staalbedrijf staat staatshoofd staatssecretaris stadbestuur staf stel
    stichting stoet strijder strijdkracht student stuurgroep supporter syriër tante team tegenpartij tegenstander
    telefoonmaatschappij televisiezender terrorist tiener toerist toeschouwer tolk tour-winnaar trainer
    troep uitgever uitvinder undercoveragente unie vader vakbond veiligheidsadviseur vereniging verliezer
    verpleegster verslaggeefster verslaggever vertegenwoordiger vervuiler verzekeraar vice-premier vice-voorzitter
    vijand visser vldvoorzitter vluchteling vn-commissie vn-veiligheidsraad voetbalbond voetballer voetganger
    volk volkje volkspartij volksvertegenwoordiger voorbijganger voorganger voorstander voorvechter voorzitster
    voorzitter vorst vraagsteller vreemdeling vriend vriendin vrijheidspartij vrijwilliger vrouw vzw waarnemer
    waarnemingscentrum wandelaar weduwe wereldbevolking wereldgezondheidsorganisatie wereldhandelsorganisatie
    wereldkampioen werkgever werkgroep werknemer wetenschapper wetgever winkelier winnaar woordvoerder
    woordvoerster zaakvoerster zakenbank zakenman zanger zangeres zender zigeuner zoon zus zuster
  place: aarde adres ambassade atelier aula basiliek basisschool begraafplaats behuizing berg berggebied
    beschermingszone bestemming beurs bibliotheek binnengrens binnenland binnenwater bocht bodem boerderij
    bos bossen bouwwerk brug buitengrens buitenland buitenwereld bureau buurland buurt café centrum circuit
    concertzaal conflictgebied continent dam dansvloer deelstaat deur dijk district dorp eenpartijstaat
    eiland estuarium eu-landen euland eurozone fabriek flank foyer front gastland gat gebouw gevangenis
    gewest golanhoogte gracht graf grens grensgebied grensregio grond grondgebied grot hacienda hal haven
    hel helling hemel heuvel hoek hok hoofdstad hotel huis industrieland ingang interieur jeugdhuis jungle
    kamer kamertje kamp kanaal kandidaat-land kandidaat-landen kandidaat-lidstaten kantoor kapel kasteel
    kathedraal kelder kerk kerncentrale keuken kiesdistrict kinderdagverblijf klaslokaal kleuterschool
    klooster kolonie kruispunt kunstencentrum kust kusten kustgebied kustlijn laan laboratorium land landbouwgebied
    landen landschap locatie luchthaven middellandse-zeegebied midden middenveld mijn museum nederzetting
    noorden noordwesten oever omgeving ontwikkelingland oosten overkant pad pand parcours park parlementsgebouw
    parochie paviljoen periferie perk piste plaats planeet platteland plattelandsgebied plein plek podium
    provincie rand regio republiek restaurant rijk rivier route ruimte sauna scheepswerf schiereiland
    school schoolpoort site slaapkamer slachthuis spoor spoorweg stad stadhuis stadion stadswijk stal
    station stek steunpunt straat strand streek stroomgebied studio supermarkt superstaat tentoonstellingsruimte
    terminal terras terrein theater thuisbasis toneel toren tribune tuin tuincentrum tunnel uithoek universiteit
    universum vaderland vasteland veld vergaderzaal vestiging vlakte vliegveld voorgrond waarnemingspost
    wad wal wandelgang wateren waterloop weg wegrestaurant wereld werelddeel werkplek westen wijk winkel
    woestijn woning woonplaats zaal zee zeegrens zeeën ziekenhuis zijde zitplaats zone zuiden zuidwesten
    zwembad
  time: academiejaar ambtstermijn arbeidstijd avond begrotingsjaar beurt boekjaar cyclus dag datum deadline
    decennia decennium dinsdagavond donderdagavond duur eeuw eeuwwisseling fase geldigheidsduur halfjaar
    heden herfst jaar jaarbasis julimaand keer koopjesperiode kwartaal kwartier leeftijd leerjaar legislatuur
    levensverwachting looptijd maal maand middag middernacht millennium minuut moment morgen nacht najaar
    namiddag ochtend ogenblik overgangsperiode pensioenleeftijd periode programmaperiode programmeringsperiode
    publicatiedatum schooldag schooljaar seconde seizoen semester sperperiode spreektijd stadium termijn
    tijd tijdperk tijdstip toekomst uur vergaderperiode verjaardag verleden vooravond voorjaar week weekeinde
    weekend werkdag winter woensdagavond zittingsperiode zomer
  quantity: aantal accijns afmeting afstand ansjovisbestand bankrekening bedrag beetje begrotingslijn
    begrotingspost belasting belastingdruk beurskoers bloeddruk boel boete brutotonnage btw budget cash
    cent centimeter cijfer cohesiefonds deel dertigtal dollar drietal eenheidsmunt energierendement euro
    exportkredieten financiën fonds franc frank gedeelte gehalte geld getal gewicht graad grootte gros
    halfjaarcijfer havengeld hectare heleboel helft hoeveelheid honderdtal hoogte inkomen inkomst kapitaal
    kapitaalstrom kilo kilogram kilometer kost kostprijs krediet kredietvolume kwart lengte limiet lire
    liter loon maat marge marktaandeel massa mate maximum meerderheid merendeel meter milieukost miljard
    miljoen minimum minimumloon munteenheid nummer olieprijs omvang omzet opbrengst oppervlakte overheidsschuld
    overvloed paar pensioen percentage plafond pond portefeuille portie premie prijs prijzen procent productiekost
    proportie quota quotum record reeks rendement rente rest rij risicokapitaal salaris scheepskrediet
    score set som stapel stortvloed structuurfonds structuurfondsen stuk tal tarief temperatuur tempo
    tiental tobin-belasting tobin-heffing tobin-taks toelage tol ton totaal tranche transportkost tweetal
    valuta vangstquota veertigtal visbestanden visstand volume voorheffing voorraad waterprijs
event_nouns: aandoening aangifte aanhouding aanmerking aanmoediging aanname aanranding aanrijding aanschaf
  aantrekkingskracht aanvaarding aanzoek aarzeling abortus achterdocht achtervolging adoptie afbraak afdaling
  affaire afleiding afname afrekening afschuw afstemming aftrap amputatie argwaan audit auditie autopsie
  bedevaart bedrog begeerte begrafenis begroeting bekentenis belegering belevenis bemoeienis beproeving
  beraad berging berisping beroerte berouw beschadiging beschieting bestraffing bestraling betoging bevalling
  bevel bevrijding bewerking bezichtiging bezuiniging biecht bijles blunder boeking botsing briefing buiging
  censuur chantage claim comeback conversatie correspondentie coup dans deal depressie diagnose donatie
  doodslag doorstart dorst draai dreun dutje echtscheiding eed eerbied emigratie euthanasie evacuatie
  excursie expeditie explosie feedback fietstocht foltering gebed gelijkenis gelofte genezing genot gil
  gok groet haast hartaanval heerschappij hekel herdenking herkenning hersenschudding hoofdpijn import
  inbraak infarct infectie inhaalslag injectie inschatting intocht inval inventarisatie inzameling irritatie
  jaloezie keuring kijkje knipoog knuffel koorts kruistocht kus kuur lach landing letsel liquidatie loting
  luchtaanval mars marteling massage medelijden meineed metamorfose minachting miskraam misstap motivatie
  nachtmerrie nazorg noodlanding observatie omgang omhelzing omslag omwenteling onderbouwing onderricht
  ondervraging ontheffing ontkenning ontploffing ontruiming ontsnapping ontsteking ontucht ontvoering
  ontzag onvrede opgraving opleving oplichting opruiming opschudding opstand optocht opwinding ovatie
  overgave overlijden overspel oversteek overval pauze pech peiling plagiaat plechtigheid praatje preek
  prognose progressie promotie provocatie race rapportage razzia reanimatie recessie rechtszaak reconstructie
  rede rentree reparatie repetitie reservering restauratie revalidatie revanche rondgang rondleiding roof
  rouw sabotage sanering schaamte schenking schietpartij schikking schoonmaak schop schreeuw simulatie
  slachting smokkel sollicitatie speech spionage spot sprint stage steekproef stoornis stoot storting
  streven tegenaanval tegenstand tegenwerking therapie tik toespeling toetsing tournee transformatie transplantatie
  triomf uitbarsting uitbraak uitreiking uitstapje uitval uitvinding vaccinatie vechtpartij veldtocht
  verbond verduistering verering vergeving vergiffenis verhoor verhuizing verkenning verkrachting vernedering
  verontschuldiging verovering verslaving verweer verwoesting verwonding viering voordracht voorliefde
  voorzet voorzorg voorzorgsmaatregel weddenschap weerzin wending werving worp worsteling wraak wreedheid
  wrok zet zoekactie zoen zonde zucht zwangerschap afgunst afhandeling afkoeling afzetting bekering bekroning
  belichting bemoediging berechting beroving besnijdenis bestorming bewustwording deportatie escalatie
  inenting inhuldiging instorting kaping kroning mobilisatie onteigening opluchting overplaatsing terugval
  verbanning
other_nouns: jongere volwassene neef nicht opa oma grootvader grootmoeder kleinzoon buurvrouw prinses
  keizer hertog wethouder kamerlid chef kapitein notaris tandarts verpleegkundige docent keeper slager
  kok ober monteur verdachte gevangene dominee bisschop monnik engel koe geit kip eend gans muis rat konijn
  haas hert vos wolf beer leeuw aap kikker insect mug vlieg vlinder spin mier walvis haai duif uil zwaan
  vee tulp stam zaad eik beuk riet mos paddenstoel lip kin wang voorhoofd baard keel elleboog pols duim
  nagel heup enkel teen long nier darm hersenen lijk vleugel veer flat appartement villa paleis moskee
  tempel bioscoop schuur garage molen hut badkamer woonkamer zolder balkon poort hek lift schoorsteen
  gordijn tapijt kussen deken laken matras horloge wekker kachel oven fornuis koelkast wasmachine kraan
  kopje beker kan kom lepel kist mand emmer tas rugzak portemonnee paraplu bril ketting armband rok jurk
  shirt blouse sjaal muts helm handschoen sok laars masker handdoek zeep borstel kaas ei ham rijst pasta
  aardappel friet groente peer banaan sinaasappel druif aardbei tomaat ui knoflook sla kool boon erwt
  komkommer paprika noot soep saus salade koekje snoep ijs zout peper azijn honing jam koffie thee sap
  tarwe maïs sigaar tablet metro bromfiets scooter tractor ambulance raket jachthaven veerboot rem zadel
  anker zeil mast snelweg sluis sloot perron stoep weide akker polder heide duin dal rots beek meer vijver
  oceaan klei modder maan mist as ijzer tin aluminium karton plastic leer wol katoen beton baksteen cement
  gas steenkool zuurstof stikstof lijm inkt envelop postzegel woordenboek schrift krijt formulier paspoort
  rijbewijs ticket standbeeld poster album cd dvd tabel laptop smartphone toetsenbord printer microfoon
  luidspreker batterij chip app pomp hamer zaag schaar boor bijl ladder naald gereedschap pistool kanon
  bom granaat pijl boog schild speelgoed piano gitaar viool fluit trompet trommel orgel kaars gulden gram
  lente maandag dinsdag woensdag donderdag vrijdag zaterdag zondag januari februari maart april mei juni
  juli augustus september oktober november december breedte diepte vierkant brandweer ananas aquarium
  asbak bagage ballon barak bloemkool bliksem broodje brievenbus buffet dakpan deksel dolfijn ezel gordel
  hamster ijsje kalf kameel kanarie kerkhof kiosk klomp kraai kreeft krokodil lam lucifer mantel meeuw
  meubel mossel mus pannenkoek pinda pizza schelp schildpad servet spinazie stofzuiger tegel toilet vaas
  vuurtoren wieg zakdoek
verb_last: true
