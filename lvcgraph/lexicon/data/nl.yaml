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
    greep handreiking hervormingsvoorstel huiszoeking huwelijksaanzoek ingreep inkoop inspanning interventie
    inval investering kerstaankop marktonderzoek mededeling melding meting middagdutje missie-arbeid moeite
    moordpoging navraag observatie oefening onderzoek ontdekking onthulling ontsnappingspoging opgave
    opoffering oproep ordevoorstel poging proef recordpoging relaas reservering schenking screening sprong
    stap steekproefcontrole storting suggestie tegenbod tegenexpertise tegenvoorstel telling test toegeving
    toetredingsverzoek toezegging toezeggingen uitgave uitlating uitspraak uitvinding vaststelling veldonderzoek
    verslag verzoek vondst voorspelling voorstel voorstellen waarneming werk wetgevingsvoorstel wetsvoorstel
    zelfmoordpoging zet
  maken: aanmerking aanspraak afspraak afsprak afweging analyse analyses bedenking begin belofte beoordelingsfout
    berekening beweging bezwaar blunder boottocht boswandeling buiging buiklanding comeback cruise debuut
    denkfout doorstart duik excuus fietstocht fout foutje gebaar gebruik grap grapje inbreuk indeling
    inhaalslag inschatting inschattingsfout keus keuze keuzes kosten-batenanalyse landing melding misbruik
    noodlanding ommetje omweg onderscheid opmerking optelsom overstap oversteek overtocht overtreding
    praatje proefrit proefvlucht reclame reis reisje rekenfout rentree reuzensprong risico-analyse risicobeoordeling
    rit ritje rondreis rondvaart rondvlucht ruzie salto schatting schijnbeweging selectie sprong start
    studiekeuze tocht tochtje toespeling treinreis trektocht tussenlanding tussenstop uitstapje uitzondering
    val valpartij vergelijking vergissing vermelding verwijt vlucht vluchtpoging voorbehoud vooruitgang
    vordering wandeling wandeltocht wereldreis winst
  hebben: aandacht aanmeldingsplicht aantrekkingkracht aanvaring aanzuigeffect affaire afkeer afspraak
    aids alleenrecht ambitie angst autonomie baat bedenking bedoeling begrip behoefte bekendheid belang
    belangstelling bereidheid berouw beschikbaarheid beslissingsbevoegdheid betrokkenheid bevoegdheid
    bewijslast bewondering bezwaar bijeenkomst buikpijn conflict contact denkbeeld deskundigheid dialoog
    discussie dorst drang droom eerbied effect eigenschapp einddoel ervaring geduld geldigheid gesprek
    gevoel gevoeligheid gewetensbezwaar grondrecht haast heimwee hekel honger hoofddoel hoofdpijn hoofdrol
    hoofdschuld hoofdverantwoordelijkheid hoop huidkanker huisarrest humor ideaal imago impact indruk
    initiatiefrecht inspiratie inspraak intentie interesse invloed kanker kennis kerntaak koorts kritiek
    last lust medelijden medeverantwoordelijkheid meerwaarde melanom melanoom mening meningsverschil mentaliteit
    moeite nachtmerrie nadel neiging onenigheid ongeluk ontmoeting ontzag overlast overleg pijn plan plezier
    potentieel pretentie probleem recht rechtszekerheid relatie respect ruzie schoolfobie schuldgevoel
    seks sleutelrol sneeuwbaleffect spijt stimulanswerking succes sympathie tekortkoming tendens toezichtbevoegdheid
    topontmoeting twijfel uitsluitsel uitwerking vakkennis veiligheidsproblem verantwoordelijkheidsbesef
    verantwoordelijkheidszin verdriet verhuurrecht verlangen vermoeden verstandhouding vertrouwen verwachting
    voorgevoel voorkeur voorliefde voornemen voornemens voorrecht voortrekkersrol vooruitzicht vrees vriendschap
    waardering wantrouwen wens woordenwisseling zakenrelatie zeggenschap zienswijze
  nemen: aanloop actie afscheid bad belastingmaatregel beslissing besluit douche duik hap hervormingsmaatregel
    hoekschop initiatief kijkje maatregel meerderheidsbesluit meerderheidsbesluiten noodmaatregel ontslag
    pauze penalty proef revanche risico rust rustpauze sanctiemaatregel slok slokje sprong stap start
    steekproef steunmaatregel strafschop tegenmaatregeal tegenmaatregel teug uitvoeringsmaatregel veiligheidsmaatregel
    voorzorg voorzorgmaatregel voorzorgsmaatregel wending wraak zonnebad
  geven: aanbeveling aanwijzing advies akkoord antwoord applaus beschrijving bevel bijles bijscholing
    college commentaar compliment concert cursus demonstratie dreun drugsles duw duwtje feedback felicitatie
    gastcollege gil goedkeuring hint instructie interview islamless islamlessen klap knipoog knuffel koopadvies
    kritiek kus kusje leiding les lezing massage omschrijving ondersteuning onderwijs oordeel opdracht
    opsomming persconferentie presentatie raad reactie rechtvaardiging repliek rondleiding scholing schop
    schreeuw stemverklaring steun tik tip toelichting toespraak toestemming training trap uiteenzetting
    uitleg veiligheidsgarantie verduidelijking verklaring verzorging voorlichting voorstelling waardeoordeel
    waarschuwing workshop zoen
  plegen: aanslag abortus afpersing bankoverval bedrog belastingfraude bomaanslag chantage contractbreuk
    corruptie coup delict diefstal doodslag echtbreuk euthanasie fraude genocide geweld gewelddad hoogverraad
    identiteitsmisdad inbraak inbreuk inbreuken kiezersbedrog massamoord meineed mensenrechtenschending
    misdaad misdad misdrijf moord onderhoud ontucht oorlogsmisdaad oorlogsmisdaden overleg overspel overtreding
    overval plagiaat plundering roofbouw roofmoord roofoverval sabotage staatsgreep telefoontje terreuraanslag
    valsemunterij verraad verzet winkeldiefstal zelfmoord zelfmoordaanslag
  voeren: actie actualiteitendebat afrika-beleid architectuurbeleid asielbeleid beleid bespreking bevel
    bewind campagne cohesiebeleid concurrentiebeleid consumentenbeleid conversatie correspondentie cultuurbeleid
    debat debatt defensiebeleid dialoog discussie geding gesprek gevecht gezinsbeleid handelsbeleid handelsbespreking
    immigratiebeleid landbouwbeleid mededingingsbeleid mensenrechtenbeleid mensenrechtendialoog migrantenbeleid
    migratiepolitiek milieubeleid onderhandeling ontwikkelingsbeleid ontwikkelingssamenwerkingbeleid ontwikkelingssamenwerkingsbeleid
    oorlog oppositie overleg personeelbeleid polemiek politiek preventiebeleid procedure proces propaganda
    rechtszaak rechtzaak regeringsonderhandeling regie sollicitatiegesprek strijd structuurbeleid telefoongesprek
    toetredingsonderhandeling veiligheidbeleid verkiezingscampagne vervoersbeleid verweer visserijbeleid
    vluchtelingenbeleid voorlichtingscampagne vredesbespreking vredesdialoog vredesonderhandeling vriendjespolitiek
    waterbeleid waterprijsbeleid werkgelegenheidsbeleid
  houden: actualiteitendebat afscheidsrede beraadslaging bespreking betog betoging betoog bijeenkomst
    brandweeroefening colloquium controle debatt demonstratie dialoog eindstemming enquête eredienst gedachtewisseling
    gemeenteraadverkiezing handelsbespreking hoorzitting inspectie inzameling kinderreferendum lezing
    monoloog openingstoespraak pauze persconferentie pleidooi preek presentatie presidentsverkiezing protestactie
    razzia rede redevoering referendum seminar seminarie speech spreekbeurt steekproef studiedag toespraak
    toezicht topontmoeting vergadering verkiezing viering voordracht voorlichtingscampagne vragenuur vredesbespreking
    winterslaap
  uitvoeren: aanslag aanval actie analyse analyses audit autopsie begrotingscontrole berekening betaling
    bloedcontroles bloedtest bombardement bsetest controle dopingtest dribbels epotest evaluatie experiment
    grenscontrole grenscontroles handeling haveninspectie herverdeling infrastructuurproject ingreep inspectie
    kapitaaltransactie kortetermijntransactie kosten-batenanalyse luchtaanval manoeuvre materiaaltest
    meting onderhoud onderzoek onderzoeken onderzoeksactiviteit ontwikkelingsproject operatie proef proefproject
    raketaanval reddingsoperatie reparatie restauratie risicoanalyse screening simulatie sloop studie
    telling test transplantatie veiligheidsinspectie verkenning verkenningsvluchten vooronderzoek werkzaamheid
  verrichten: aanhouding analyse arbeid arrestatie autopsie betaling controle daad evaluatie handeling
    heldendaad huiszoeking ingreep inspanning inspectie kapitaaltransactie klus kosten-batenanalyse lobbywerk
    meting onderzoek onderzoeken onderzoeksactiviteit opening operatie opgraving prestatie rechtshandeling
    redding risicoanalyse sectie studie transactie veldwerk vooronderzoek waarneming werk werkzaamheid
  krijgen: advies antwoord behandeling beroerte bevel goedkeuring hartaanval hulp klap kritiek les ongeluk
    opleiding steun straf toestemming uitleg waarschuwing
  leveren: arbeid bijdrage commentaar gevecht inspanning kritiek noodhulp prestatie slag strijd topprestatie
  stellen: daad diagnose eis kamervraag vertrouwen voorwaarde vraag vragen wedervraag
  afleggen: ambtseed bekentenis belofte bezoek eed examen gelofte getuigenis getuigenverklaring huisbezoek
    proef rekenschap stemverklaring tentamen test verantwoording verklaring werkbezoek
  verlenen: assistentie bijstand dienst goedkeuring gratie hulp instemming medewerking noodhulp ondersteuning
    ontwikkelinghulp overheidssteun rechtsbijstand staatssteun staatsteun steun toestemming voedselhulp
    zorg
  uitoefenen: aantrekkingskracht activiteit controle druk dwang gezag invloed kritiek macht toezicht
  lijden: aan+aids aan+huidkanker aan+kanker aan+schoolfobie aan+vliegangst aan+ziekte armoede dorst gebrek
    gezichtsverlies honger nadeel nederlaag pijn schade thuisnederlaag verkiezingsnederlaag verlies
  ondergaan: amputatie behandeling bestraling chemotherapie epotest gedaanteverwisseling hartoperatie
    herziening ingreep keuring knieoperatie metamorfose niertransplantatie onderzoek operatie renovatie
    restauratie screening spoedoperatie therapie transformatie transplantatie verandering wijziging
  spelen: bijrol hoofdrol pioniersrol rol sleutelrol voortrekkersrol
  treffen: belastingmaatregel hervormingsmaatregel maatregel noodmaatregel regeling schikking steunmaatregel
    strafmaatregel tegenmaatregel uitvoeringsmaatregel veiligheidsmaatregel voorbereiding voorziening
    voorzorg voorzorgsmaatregel
  brengen: bezoek bezoekje eerbetoon groet hulde offer staatsbezoek werkbezoek
  bieden: begeleiding bescherming hulp noodhulp ondersteuning steun tegenstand verzet weerstand
  besteden: aandacht zorg
  schenken: aandacht vergiffenis
  ondernemen: actie expeditie inspanning overtocht poging reis rondreis stap tocht zelfmoordpoging
  begaan: blunder flater fout genocide gewelddad mensenrechtenschending misdaad misdad misdrijf misstap
    moord onregelmatighed oorlogsmisdaden overtreding vergissing volkerenmoord wreedheid zonde
  sluiten: akkoord akkoorde compromis compromiss deal huwelijk overeenkomst pact verbond verdrag vrede
    vriendschap
  oplopen: achterstand beenbreuk blessure breuk enkelblessure hersenletsel hersenschudding infectie kneuzing
    knieblessure letsel schade vertraging verwonding wonde
  boeken: overwinning succes vooruitgang vordering winst zege
  behalen: overwinning succes zege
  trekken: conclusie gevolgtrekking sprint vergelijking
  uitbrengen: advies bod stem toost verslag
  indienen: aanvraag bezwaar klacht verzoek
  ondervinden: hinder last moeilijkheid overlast probleem schade tegenstand
  uiten: bedreiging beschuldiging dreigement klacht kritiek
  dragen: bewijslast schuld verantwoordelijkheid zorg
  lopen: gevaar risico stage
  vellen: oordeel vonnis
  koesteren: afkeer ambitie argwaan haat hoop illusie verwachting vooroordel vrees wens wrok
  genieten: aanzien bekendheid bescherming onderwijs opleiding populariteit privilege rechtsbescherming
    steun vertrouwen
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
  bedrijven: demagogie politiek sport
  drijven: handel
  doormaken: crisis groei ontwikkeling verandering
  besteeden: aandacht
  oplooppen: vertraging
  onderhouden: handelsbetrekking zakenrelatie
pairs:
  doen: aan+liefdadigheid aan+preventie aan+recycling aan+tennis aan+zorg aanmelding aanname aanschaf
    aanspraak aantijging aanvulling act activiteit ademhalingsoefening administratie afgifte afstand analyse
    appel appèl audit bedevaart begeleiding bekendmaking belegging belijdenis bemiddelingspoging beoordeling
    berekening beroepsopleiding beschuldiging besparing besteding bevalling bevinding bevolkingsonderzoek
    bewaking beweging bezoek biecht bieding bijdrage bijscholing bloeddonatie bloedonderzoek bloedtest
    bodemonderzoek boeking boete buurtonderzoek check controle correctie coördinatie cursus daad dans
    dansje deal dienst dna-onderzoek dopingtest duik enquête epotest evaluatie follow-up gebedje gift
    grenscontrole handeling hap herexamen huisruil inbraakpoging inschrijving inspectie installatie interview
    intrede inzending kapitaaltransactie keuring klus klusje kosten-batenanalyse levering lijmpoging literatuuronderzoek
    misdad miskoop noodoproep onderhoud onderzoeken openbaring operatie opgraving opleiding optreden overboeking
    overdracht overname overnames planning plas plasje presentatie proefboring proefje proefproject promotieonderzoek
    raming rapportage redding reddingspoging regie registratie rekoefening renovatie reparatie research
    rijexamen risicoanalyse rit ronde ruil schatting schoonmaak selectie show slaapje sollicitatie speurwerk
    sporenonderzoek stage steekproef stommiteit studie stunt tegemoetkoming tentamen tocht toelatingsexamen
    toets toevoeging toneelopleiding training transactie tussenkomst uitkering uitnodiging uitval vakantiejob
    vangst veldwerk verbouwing verklaring verrekening vertaling vervolgonderzoek verwijt verzorging vlucht
    vluchtpoging voorbereiding voordracht vooronderzoek voorzet vrijwilligerswerk wandeling wens werkzaamheid
    wijziging workshops zwangerschapstest
  maken: aanpassing aantekening afdaling afrekening afslag analogie autorit avondwandeling ballonvaart
    bedevaart beginnersfout belangenafweging beoordeling bergrit bergwandeling beschouwing beslissing
    besparing bevinding bocht bootreis buiteling busreis caprioal carrière carrièreswitch compliment constatering
    correctie cultuuromslag dagtocht dansje deal definitie differentiatie doorbraak draai duikeling duikvlucht
    entree evaluatie excursie fietsreis fietstochtje gang geintje gevolgtrekking gewag grimas groei groeispurt
    haast handgebaar herschikking herstart herverdeling hoofdbeweging huwelijksreis interpretatie inventarisatie
    investering jacht kanttekening kennis knieval koers koprol kostenraming kwinkslag loop loopje manoeuvre
    misrekening misstap nettowinst oefening ommekeer ommezwaai omschakeling omschrijving omslag omwenteling
    onderverdeling ontdekkingsreis ontwikkeling opgang opmars opwachting overeenkomst overgang passage
    pelgrimstocht pirouette pitstop plan planning plezier prijsafspraak prognose progressie promotie propaganda
    raming reconstructie redenering risicoanalyse rondgang rondje rondrit rondwandeling ruil ruimtereis
    ruimtewandeling schuiver slippertje smak specificatie spelfout stadswandeling stap stellingname strandwandeling
    studie studiereis stuurfout switch synthese taalfout telling testrit testvlucht tijdplanning tikfout
    toenadering toer toevoeging tournee transfer trip typefout uitglijder uitstap uitwisseling vangst
    vaststelling verandering verbetering verbouwing verdeling verlies verplaatsing vertaalslag verwijzing
    vliegreis voettocht voorbereiding voorselectie voorspelling voortgang vormfout wandelingetje werkafspraak
    wijziging zakenreis zeereis zijsprong zwenking
  hebben: aandoening aanleg aanpak aanrijding aanspraak aansprakelijkheid aantrekkingskracht aanval aarzeling
    achterstand achting affiniteit afschuw afwijking akkoord allergie argwaan armslag asielrecht aspiratie
    auteursrecht auto-ongeluk autoriteit aversie avontuur band bedrijfsongeval begeerte behandeling beheer
    belevenis beleving beloning benadering benul beperking beroerte beschikking besef bespreking bestuur
    betekenis betrekking bewegingvrijheid bezoek bezorgdheid bijwerking blessure burgerrecht burn-out
    capaciteit concert conferentie confrontatie connectie consensus consequentie controle conversatie
    creativiteit date debat depressie diarree dilemma diner discipline doel doelstelling drankprobleem
    dynamiek eetlust eetstoornis emotie examen expertise faalangst fascinatie flexibiliteit frustratie
    functie gebrek gebruik gedachte geheimhoudingsplicht gehoor geldgebrek geldprobleem gelijkenis geloof
    geloofwaardigheid geluk gemeenschap genoegen geschil geslachtsgemeenschap gevecht gevoelen gevolg
    gewoonte gezag gezichtspunt gezondheidsprobleem griep hallucinatie handicap hartaanval hartafwijking
    hartkwaal hartstilstand herinnering hersenschudding hinder hoogtevrees huwelijk idee illusie implicatie
    inbreng infectie instemming integriteit intelligentie interactie interview invalshoek inzage inzet
    inzicht kans keelpijn kennismaking keus keuze kiespijn kiesrecht kijk klacht korting kramp lef leiderschap
    leiderschapscapaciteit leiding lidmaatschap liefde link lol longontsteking lunch maagpijn macht match
    medeleven mensenkennis migraine milieudoelstelling minachting miskraam misverstand modelfunctie moed
    moeilijkheid mogelijkheid nood notie nut omgang onafhankelijkheid onderhandeling onderhoud ondernemingsgeest
    ondersteuning ongeval ontsteking oogmerk oordeel oorlog oorpijn opdracht operatie opgave opinie optreden
    opvatting overeenkomst overeenstemming overtuiging overwicht partnerschap passie pech persconferentie
    pitstop plankenkoorts plicht populariteit presentatie pret productiviteit profijt raakvlak reactie
    receptie rechtsbescherming redenering regie reputatie roem rol rugpijn samenhang samenwerking samenwerkingsovereenkomst
    samenwerkingsverband samenwerkingverband schik schotwond schrik schuld slaap slaapprobleem snelheid
    soevereiniteit sollicitatie sollicitatiegesprek speelruimte spierpijn spraakgebrek stabiliteit standpunt
    stemrecht steun stoornis storing stress strijd taak talent teelbalkanker tegenslag tegenzin tekort
    telefoongesprek terugval toegang toekomstperspectieven toernooi toestemming toets toezicht trauma
    trek uitdaging uiterlijk uitkering uitstel uitstraling vaardigheid valpartij vangst verantwoordelijkheid
    verbinding verbintenis verbondenheid verdenking verdienste vergadering verhouding verkering verkoudheid
    verplichting verslaving verstand vertraging veto vetorecht visie visioen vliegangst voorbeeldfunctie
    voorbehoud voordeel voorkennis vooroordeel voorrang voorsprong voorstelling vraag vrijheid vrijstelling
    waarborg waardigheid wacht weerslag weerzin weet werkdruk werkervaring werking werkwijze wisselwerking
    wond wonde wroeging zelfvertrouwen ziekte zitting zorg zorgplicht zwak zwakheid zwakte zwijgplicht
  nemen: aanstoot aanvang beleidsmaatregel bezuinigingsmaatregel bocht corner doeltrap draai duikje eindbeslissing
    gok hapje hypotheek inzage keer kennis koerswijziging lening les lunch nota notitie omweg ontbijt
    optie overdosis poolshoogte principebesluit proefje represaille rijles schot snoekduik stelling stortbad
    strafmaatregel strategie time-out trek trekje uitstel vakantie verantwoordelijkheid vergeldingsmaatregel
    verlof vlucht voetbad voorschot voorsprong vrijaf weerwraak
  geven: aai aandacht aanmoediging aanzet afscheidsconcert analyse argumentatie assist assistentie begeleiding
    behandeling belofte benefietconcert beoordeling berekening bericht berisping beroepsonderwijs beroepsopleiding
    bescheid beschouwing bevestiging bijstand bijval blijk blik borrel borstvoeding briefing clinic consult
    dank dansles definitie duiding eerbetoon elleboogstoot feest feestje fiat formulering garantie getuigenis
    gitaarles glimlach handdruk handkus hoorcollege hulde hulp indicatie informatie injectie inleiding
    inlichting input inschatting instemming interpretatie introductie knal kneepje knik knikje kopstoot
    kreet kwijting lel lof loonverhoging lunch machtiging masterclass medewerking mening mep motivatie
    motivering noodhulp onderbouwing onderricht ontwikkelinghulp oorvijg opheldering optreden opvang order
    ovatie overheidssteun overzicht pass pianoles por prik privéles raming rapportage receptie rechtsbijstand
    recital redenering redevoering reisadvies relaas reprimande respons rijles ruk samenvatting schadeloosstelling
    schadevergoeding schatting schets schot schouderklopje sein seintje seminar seminarie show signaal
    slag sneer specificatie speech staatssteun staatsteun standje steek stemadvies stomp stoot straf sturing
    suggestie synthese tegemoetkoming tegengas toelating toezegging tuinfeest typering uitbrander uitsluitsel
    uitvoering ultimatum update verantwoording verdediging vergelijking verslag vertolking verzekering
    voedselhulp voordracht voorkeur voorrang voorspelling voorzet vuistslag waarborg waardering weergave
    weerwoord wenk workshops zet zetje zorg zwemles
  plegen: aanranding acquisitie agressie ambtsmisdrijf bloedbad censuur concurrentievervalsing cyberaanval
    daad discriminatie feit geweldsdelict gifmoord gijzeling gruweldaad handeling heiligschennis huisvredebreuk
    identiteitsfraude incest ingreep inspanning interventie intimidatie investering inzet kindermoord
    kraak landverraad manipulatie mensenhandel misbruik mishandeling nieuwbouw obstructie onrecht ontvoering
    oplichting ramkraak roof schending straatroof suïcide terreur terreurdaad valsheid vandalisme verduistering
    verkiezingsfraude verkrachting vernieling vervalsing verzuim vluchtmisdrijf volkerenmoord wanbeheer
    wandaad wanprestatie weerstand witwassen woninginbraak woordbreuk zedendelict zelfdoding
  voeren: aanpak administratie asielprocedure beheer beraad beraadslaging bestuur betoog boekhouding briefwisseling
    burgeroorlog coalitiegesprek concurrentie convergentiestrategie coördinatie crisisbeheer directie
    duel functioneringsgesprek guerrilla guerrillaoorlog handel handelsoorlog heerschappij huishouding
    intakegesprek kennismakingsgesprek kruistocht lobby loononderhandeling machtsstrijd offensief onderzoek
    ontwikkelingsstrategie personeelsbeleid pleidooi praktijk pretoetredingsstrategie prijzenoorlog protest
    protestactie raadplegingsprocedure reclame reclamecampagne risicobeheer strategie tactiek toezicht
    veldslag verdediging verzet voorzitterschap vraaggesprek wanbeheer waterbeheer werkgelegenheidsstrategie
    woordenstrijd
  houden: aanbesteding actie alcoholcontrole beraad beschouwing bezichtiging blokkade borrel boycot buurtonderzoek
    collecte competitie conferentie congres debat dienst diner discussie dodenherdenking duel evaluatie
    evenement expositie feest festival forum gesprek gevecht grenscontrole herdenking hongerstaking huiszoeking
    inleiding interview intocht inval inzamelingsactie kampioenschap kennismaking klopjacht ledenvergadering
    loting lunch manifestatie mars meting middagdutje nieuwjaarstoespraak oefening onderhandeling onderzoek
    ontmoeting opiniepeiling opruiming optocht optreden oratie overleg parade peiling plechtigheid praatje
    processie proef protest protestmars raadpleging receptie referaat relaas retrospectief reünie ronde
    rondgang rondleiding rust rustpauze schoonmaak selectie show sit-in siësta slotpleidooi staking stemming
    symposium tentoonstelling test tirade tocht toernooi toetredingsonderhandeling top topoverleg training
    tuinfeest uiteenzetting uitverkoop veiling verhaal verhandeling verhoor verkeerscontrole verkoop voetbaltoernooi
    volksraadpleging volkstelling vredesonderhandeling wacht wake wedloop wedstrijd wereldkampioenschap
    workshops zitting zoekactie zoektocht
  uitvoeren: aankoop aanpassing abortus activiteit arbitrage arrestatie behandeling beheer belegging beoordeling
    berging beschieting bewaking beweging bewerking bezuiniging biopsie bodemonderzoek bomaanslag boring
    check controletak correctie cyberaanval dans demontage doorlichting droneaanval duik enquête executie
    follow-up haalbaarheidsstudie herstel herstelwerkzaamheid herstructurering herziening huiszoeking
    installatie interventie inval invasie inventarisatie investering kernproef kerntaak keuring klopjacht
    klus kwaliteitscontrole lancering landing levering liquidatie lozing milieueffectrapportage missie
    modernisering moord noodlanding observatie oefening offensief onderhoudswerkzaamheid onderzoekstak
    ontmanteling ontvoering opgraving overdracht overname overval patrouille peiling pitstop protestactie
    raadpleging raid raming reanimatie redding reddingsactie registratie renovatie reorganisatie sanctie
    sanering scan schadeherstel schatting selectie sprong staatsgreep steekproef strafschop stunt taak
    tegenaanval toets toetsing toezicht transactie transport uitbreiding uitzetting vangst verbetering
    verbouwing vergelijking verrichting vervanging vlucht volkstelling waarneming werk wijziging zoekactie
    zoektocht zuivering
  verrichten: aanbesteding aankoop aanpassing activiteit aftrap beoordeling berekening bevalling boring
    dienst doop dwangarbeid experiment herstel interventie investering keuring levering lozing naspeuring
    nasporing obductie observatie onderhoud onthulling overdracht pionierswerk proef registratie reparatie
    schatting screening speurwerk storting taak telling test uitgave vergelijking verkenning vervoer vrijwilligerswerk
    wonder
  krijgen: aanbod aandacht aanval aanvaring aanwijzing afkeer afwijzing aids applaus asiel assistentie
    astma-aanval auto-ongeluk bedenking bedreiging begeleiding bekeuring beloning benoeming berisping
    beroepsopleiding bescherming bevestiging bewondering bezoek bijles bijscholing bijstand bijval boete
    celstraf chemotherapie commentaar compensatie compliment doodstraf drang dreun driftbui droom duw
    erkenning feedback felicitatie geschil gevangenisstraf grip hartinfarct hartstilstand heimwee hersenbloeding
    hint hoofdrol huidkanker huisarrest idee indicatie indruk inenting infarct informatie ingeving injectie
    instemming instructie inzinking knuffel kus kwijting lachbui lening lof loonverhoging machtiging massage
    medewerking medicatie melanoom meningsverschil miskraam moed motorpech neiging noodhulp onderricht
    ondersteuning onderwijs ongeval ontslag ontwikkelinghulp opdracht opheldering opvang opvoeding ovatie
    overheidssteun paniekaanval paniekaanvalel plezier privilege promotie raad reactie rechtsbijstand
    reprimande rijverbod rondleiding schadeloosstelling schadevergoeding schok scholing schop schorsing
    slaap sleutelrol spreekverbod staatssteun staatsteun steek stemrecht stoot storing stress sympathie
    taakstraf tegemoetkoming tegenwerking therapie tik tip toelichting training trap trauma trek troost
    uitbrander uitnodiging uitsluitsel vaccinatie verdriet verlangen vermaning veroordeling verwijt verzoek
    verzorging vetorecht voedselhulp voorlichting voorrecht waardering wantrouwen woedeaanval zelfvertrouwen
    zoen zorg
  leveren: assistentie bewijs bijstand dienst duel hulp inbreng input inzet krachtinspanning lobbywerk
    maatwerk ondersteuning steun tegenprestatie tegenstand veldslag verzet wanprestatie weerstand werk
    zeeslag zorg
  stellen: belang doel doelstelling gedrag handeling hoop indicatie prioriteit prognose tegenvraag ultimatum
    vervolgvraag
  afleggen: belijdenis biecht eindexamen geloofsbelijdenis reis rijexamen staatsbezoek tocht toelatingsexamen
    toets
  verlenen: absolutie advies amnestie begeleiding bemiddeling bescherming decharge dispensatie garantie
    genade hulpverlening kwijting kwijtschelding machtiging nazorg ontheffing ontslag opdracht opvang
    prioriteit rechtsbescherming service toelating uitstel vergiffenis verlof verzorging voorrang
  uitoefenen: aantrekkingkracht beheer beroep bestuur bevoegdheid censuur controlebevoegdheid controletak
    effect functie geweld heerschappij initiatiefrecht kracht leiding mandaat praktijk pressie recht repressie
    soevereiniteit stemrecht taak terreur vetorecht voogdij voorzitterschap werking werkzaamheid zeggenschap
  lijden: aan+afwijking aan+drugsverslaving aan+handicap aan+heimwee aan+stress aan+trauma averij ellende
    hongersnood inkomensverlies koersverlies kou leed miljoenenverlies nood onder+stress ontbering puntenverlies
    schipbreuk tekort
  ondergaan: aanpassing abortus belediging beproeving besnijdenis bewerking bloedtransfusie bombardement
    controle daling dialyse discriminatie doodstraf evaluatie evolutie examen facelift foltering gevangenisstraf
    geweld groei harttransplantatie hersenoperatie herstructurering hervorming herwaardering inkrimping
    inspectie intimidatie invloed keizersnede kuur leed marteling mishandeling modernisering omschakeling
    onderdrukking onrecht ontwikkeling opknapbeurt proef reorganisatie revisie scan sterilisatie stijging
    straf test training uitbreiding val verbetering verbouwing vereenvoudiging verhoging verhoor verlaging
    vermindering vernedering vernieuwing verruiming verschuiving verslechtering versterking vervolging
    vervuiling zuivering
  spelen: dubbelrol duel finale gastrol glansrol heldenrol kwartfinale oefenpartij titelrol wedstrijd
  treffen: akkoord betalingsregeling beveiligingsmaatregel sanctie toebereidsel vergelijk
  brengen: afscheidsgroet bliksembezoek hommage huisbezoek ode saluut serenade tegenbezoek toost verslag
    visite
  bieden: advies assistentie behandeling bijstand compensatie excuus garantie hulpverlening medewerking
    nazorg onderwijs opvang rechtsbescherming rechtsbijstand service tegenspel tegenweer troost verzorging
    voedselhulp voorlichting zorg
  aanbieden: excuus verontschuldiging
  schenken: glimlach vergeving vertrouwen
  ondernemen: aanval activiteit bedevaart campagne initiatief kruistocht maatregel missie offensief onderzoek
    ontsnappingspoging operatie pelgrimstocht protestactie reddingspoging rit studie veldtocht vlucht
    vluchtpoging wandeling zoektocht
  begaan: delict domheid doodzonde dwaasheid feit gruweldaad inbreuk onrecht oorlogsmisdaad schending
    stommiteit verkeersovertreding wandaad
  sluiten: alliantie arbeidsovereenkomst bestand bondgenootschap coalitie contract convenant koop koopovereenkomst
    lening partnerschap partnerschappen regeerakkoord samenwerkingsovereenkomst transactie verbintenis
    verzekering vredesakkoord vredesverdrag wapenstilstand weddenschap
  afsluiten: akkoord contract deal lening overeenkomst transactie verzekering weddenschap
  oplopen: aids averij beschadiging besmetting botbreuk brandwond deuk gehoorschade gevangenisstraf hamstringblessure
    handicap hersenbeschadiging huidkanker imagoschade kanker klap kramp kwetsuur liesblessure longontsteking
    nederlaag schedelbreuk schorsing schouderblessure snijwond straf stress tekort trauma verkoudheid
    verlies veroordeling voedselvergiftiging wond ziekte
  boeken: groei progressie resultaat terreinwinst thuiszege verkiezingswinst verlies voortgang
  behalen: eindzege resultaat ritzege triomf verkiezingsoverwinning winst
  trekken: lering les parallel profijt slotsom sprintje
  uitbrengen: aanbeveling dagvaarding dronk offerte oproep rapport toast veto
  indienen: aanklacht amendement asielaanvraag beroep bezwaarschrift claim motie protest schadeclaim voorstel
    vordering
  ondervinden: baat belemmering concurrentie discriminatie druk effect gevolg invloed nadeel ongemak pijn
    profijt steun stress tegenslag tegenwerking vertraging voordeel weerstand
  uiten: aantijging belediging bezorgdheid bezwaar doodsbedreiging kreet twijfel vermoeden verwensing
    verwijt waarschuwing wens zorg
  tonen: begrip belangstelling bereidheid berouw betrokkenheid initiatief interesse inzet medeleven moed
    respect waardering
  dragen: aansprakelijkheid eindverantwoordelijkheid hoofdverantwoordelijkheid medeverantwoordelijkheid
    risico verantwoording
  lopen: gezondheidsrisico kans marathon patrouille race wacht wedstrijd
  aangaan: alliantie confrontatie debat dialoog discussie fusie gesprek gevecht huwelijk lening overeenkomst
    partnerschap relatie samenwerking strijd verbintenis verplichting weddenschap
  vellen: arrest doodvonnis eindoordeel uitspraak waardeoordeel
  verstrekken: advies hulp informatie inlichting lening opdracht overheidssteun steun toelichting uitleg
    voorlichting zorg
  ontvangen: advies behandeling beloning bezoek bijstand compensatie goedkeuring hulp instructie kritiek
    onderwijs opleiding overheidssteun schadevergoeding staatssteun steun toestemming uitkering waarschuwing
    zorg
  koesteren: achterdocht angst belangstelling bewondering bezwaar droom gedachte gevoel herinnering ideaal
    idee intentie liefde mening minachting overtuiging passie plan pretentie respect sympathie twijfel
    verdenking verlangen vermoeden vertrouwen voorkeur voornemen waardering wantrouwen wrevel
  genieten: aandacht autonomie belangstelling beroepsopleiding erkenning faam gezag gezondheid immuniteit
    instemming onafhankelijkheid onschendbaarheid opvoeding prioriteit rechtszekerheid reputatie respect
    roem scholing sympathie verlof voordeel voorkeur voorrang voorrecht vrijheid vrijstelling waardering
  vertonen: activiteit afwijking daling gebrek groei kenmerk reactie samenhang schommeling stijging tekortkoming
    tendens toename verwantschap
  aanbrengen: nuance nuancering onderscheid scheiding verfijning
  vervullen: brugfunctie dienstplicht hoofdrol legerdienst sleutelrol taak voorbeeldfunctie voortrekkersrol
  doorvoeren: besparing correctie evaluatie herstructurering maatregel modernisering prijsverhoging sanering
    verbetering vereenvoudiging verhoging verlaging vernieuwing wetswijziging
  slaken: gilletje jammerkreet noodkreet verzuchting
  zetten: pas stapje vervolgstap
  instellen: beroep cassatie vervolging vordering
  afnemen: enquête examen test toets
  toepassen: behandeling correctie dwang euthanasie korting marteling reanimatie therapie
  bedrijven: diplomatie journalistiek kwaad landbouw ontucht propaganda prostitutie wetenschap zonde
  beoefenen: sport topsport
  drijven: ruilhandel spot
  doormaken: bewustwordingsproces bloei depressie evolutie expansie heropleving infectie leerproces metamorfose
    omschakeling recessie transformatie ziekte
  beleven: avontuur bloei comeback doorbraak genoegen opleving plezier première vreugde
  ervaren: angst druk hinder moeilijkheid overlast pijn probleem stress werkdruk
  voelen: afkeer angst behoefte bewondering drang emotie ergernis frustratie heimwee honger liefde medeleven
    medelijden neiging onmacht onrust paniek passie pijn schaamte spijt stress sympathie tegenzin teleurstelling
    trots verbondenheid verdriet voldoening wanhoop wantrouwen woede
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
  betrachten: geduld openheid soepelheid spoed terughoudendheid transparantie voorzichtigheid waakzaamheid
    zorgvuldigheid
  ontplooien: activiteit initiatief
  onderhouden: betrekking contact correspondentie relatie vriendschap
  leggen: contact nadruk verband verbinding
  plaatsen: aanval bestelling kanttekening opmerking oproep
  leiden: bestaan leven
  zweren: eed
  uitvechten: conflict duel oorlog ruzie strijd vete
  innemen: houding standpunt
  aannemen: houding
  opdoen: ervaring
  slaan: acht
  gebruiken: diner geweld lunch maaltijd ontbijt
  volgen: behandeling beroepsopleiding bijscholing cursus dieet opleiding redenering scholing studie tactiek
    therapie toneelopleiding training werkwijze
  verzorgen: lezing optreden presentatie rondleiding
  inwinnen: advies
  wisselen: blik groet
  richten: oproep verwijt verzoek
  bezitten: deskundigheid gezag recht talent
  hechten: belang waarde
  opnemen: contact
  afaanleggen: rekenschap
  kennen: heropleving start
  verkeren: in+armoede in+crisis in+gevaar in+nood in+onzekerheid in+paniek in+veronderstelling
sometimes:
  doen: aan+discriminatie aan+fraude aan+ontwikkelingssamenwerking aan+propaganda aan+zelfmoord aanslag
    aanvalspoging aanwijzing actie afweging analogie arbeid bemiddeling beveiliging bezuiniging boekhouding
    check-up concert daling ding etappe financiering fitness formulering fout gymnastiek hervorming herziening
    huishouden huiswerk interpretatie inzet job judo karwei kunstje kuur kwaad les lezing manoeuvre meditatie
    onrecht opdracht opname patrouille pitstop plicht productie project promotie race recherche reorganisatie
    schoonmaakwerk spel spelletje sport stem strijk taak tenniswedstrijd tijdrit toegift toer toespraak
    transport truc uitbreiding uitleg uitzending vergelijking verhaal verhuur verkoop vervanging vervoer
    voorstelling voorziening was wedstrijd wonder workshop yoga zaak zonde
  maken: aanbeveling aanbod aankondiging aankoop aanstalten aanval aanvang aanvraag aanvulling actie afbeelding
    afstemming akkoord balans begroting beleid beschrijving beschuldiging bestek beurt bewering bod combinatie
    concessie contact crisis daling doelpunt examen fortuin geluid goal herstel huiswerk innovatie kabaal
    kans koppeling lawaai meting notitie omloop omzet onkosten ontwerp ophef opname oproep opsomming opstelling
    opzet overname overuur overweging overzicht poging projectie rangschikking redding regeling registratie
    rekensom reportage ronde samenvatting scan schets schuld slag som spel stijging stunt suggestie terugkeer
    test tijdrit toets toezegging uitwerking verbinding verbond vernieuwing verschil verschuiving verslag
    vertaling vervalsing voorstel voorstelling vrede werk
  hebben: aandeel aanhang aanleiding aansluiting aanzien achtergrond advies afloop agenda allures alternatief
    antwoord argument arrogantie beeld beleid beleidsmaatregel bereik bescheidenheid bescherming besmetting
    bestemming betrouwbaarheid beurt bewijs bewustzijn bezigheid bezit bijklank bijval boodschap borrel
    brand brandstofverbruik carrière charme comfort concurrentie crises crisis deelname dekking doorbraak
    draagvlak draagwijdte drijfver drugsverslaving duel duidelijkheid eer effectiviteit efficiëntie eigenschap
    einddoelstelling eis ellende energie energieverbruik engagement enthousiasme ergernis evenwicht excuus
    fantasie feest gang garantie gedachtegang gedrag geheim geheugen gelegenheid geschiedenis gezondheid
    goedkeuring grip groei haat handel hobby houding hulp identiteit incident inflatie informatie initiatief
    inkomen instelling kenmerk klus kracht kwaliteit legitimiteit lening les leven lof loopbaan maaltijd
    mandaat medewerking meerderheid mensenrechten minimumrendement missie mobiliteit monopolie motief
    motivatie nadeel nederlaag nieuwsgierigheid noodzaak onderbreking onderdak ongerustheid onschendbaarheid
    ontbijt ontspanning ontwikkeling onzekerheid oorsprong oorzaak opbrengst opleiding oplossing opmerking
    optie optiek optimisme overwinning overzicht participatie partnership pauze perceptie perspectief
    planning positie potentie principe prioriteit privacy privilege project reden reikwijdte reis relevantie
    reserve resultaat rijkdom rit rust scepsis schaduwzijde schaduwzijden schoonheid slagkracht solidariteit
    spanning staking status stem stemgedrag stemming strategie suggestie symptoom tactiek tegenspraak
    teleurstelling tevredenheid tocht toekomst toewijding tolerantie traditie training transparantie trots
    uitgangspunt uitstoot uitzicht vakantie vastberadenheid vat veiligheid verband verbeelding verblijf
    verbruik vergunning verklaring verleden verlies verlof verloop vermogen verrassing verzekering verzoek
    vlucht voldoening voorstel voorzitterschap vrede vreugde waarde wandeling wedstrijd welvaart wijsheid
    wil winst woede zekerheid zicht zin zoektocht
  nemen: aandeel afslag afstand beloning bezit compromis cursus deel genoegen houding intrek kijk kwijting
    leiding loop maat minderheidsparticipatie moeite monster opleiding opname positie sanctie sauna standpunt
    toevlucht uitstrijk vergunning verzekering voortouw vrijheid
  geven: aanbod aanvulling aftrap afwijzing amnestie argument asiel beeld bekeuring beloning benadering
    bescherming bewijs bijdrage boete boodschap compensatie conclusie diner draai erkenning erkentelijkheid
    financiering gehoor genade gift impressie investeringssignalen invitatie invulling kijk korting lening
    liefde mandaat medicatie melding milieusubsidie onderdak ontslag opleiding oplossing opvoeding oriëntatie
    perspectief prikkel prioriteit reden rekenschap respect respijt service signal standpunt start stimulans
    subsidie tegenwicht teken therapie uitdrukking uiting uitstel vergoeding vergunning verlof vertaling
    vertrouwen veto visie volmacht voorbeeld vrijstelling weerstand zegen
  krijgen: aanbeveling aanbieding aanstelling aanzien achterstand angst begrip behoefte bekendheid belangstelling
    bericht besef beslissingsbevoegdheid betekenis bevoegdheid bezoekrecht bijdrage blessure brandstofcompensatie
    concurrentie conflict contact controle controlemogelijkheden crisis dank depressie dorst financiering
    frustratie functie garantie gelegenheid genade gevoel griep hekel honger hoofdpijn impact impuls inbreng
    infectie inlichting inspectie inspiratie inspraak inspraakmogelijkheid interesse invloed inzage inzicht
    kanker kans kick klacht koorts korting kramp last leiding loftuiting longontsteking macht mandaat
    medelijden melding mogelijkheid onderscheiding onderzoeksbevoegdheid onenigheid onkostenvergoeding
    ontheffing ontvangst opmerking optie overwinning paniek paranoia pensioenuitkering pijn populariteit
    prioriteit probleem publiciteit recht relatie respect roem rol rust ruzie sanctie schrik schuld signaal
    solidariteit spijt status straffen subsidie taak tegenslag teleurstelling toegang toelating twijfel
    uitkering uitstel uitstraling verantwoordelijkheid verantwoording verblijfsrecht verbod verduidelijking
    vergoeding vergunning verklaring verlof vermoeden verspreiding versterking vertraging vertrouwen verzekering
    voorkeur voorrang voorsprong voorstel vraag vrijheid vrijstelling weerklank zegen zeggenschap zekerheid
    ziekte
  houden: aanpak activiteit afstand bezinning contact dagboek hoop informatie-uitwisseling jacht koers
    onthouding oorlog overzicht patrouille proloog rekening ruil spreekuur uitkijk uitwisseling vakantie
    verband verdediging vertrouwen
  voeren: gezag leiding management opdracht verantwoordelijkheid woord
  uitvoeren: afvalverwerking beleid besluit bestelling bestrijding blokkade boycot consolidatie diefstal
    differentiatie functie fusie genocide gijzeling herbebossing heropbouw hervorming initiatief liberalisering
    maatregel omzetting opdracht overheveling plan plundering privatisering programma project straf terugtrekking
    uitlevering verplaatsing vonnis waterzuivering wederopbouw
  leveren: advies argument informatie kwaliteit resultaat service voorstel
  stellen: garantie grens hypothese limiet norm regel termijn tijdslimiet
  verlenen: asiel concessie korting krediet licentie mandaat onderdak subsidie vergunning volmacht vrijstelling
  bieden: antwoord informatie onderdak opleiding oplossing overzicht scholing tegenwicht training uitkomst
    uitleg vergoeding waarborg
  brengen: boodschap hulp nieuws optreden show steun
  spelen: competitie concert interland kwalificatie match partij quiz spel spelletje sport toernooi
  ontvangen: aanbod antwoord bericht doodsbedreiging financiering informatie klacht les melding opdracht
    reactie subsidie tegemoetkoming uitnodiging vergoeding verzoek
  tonen: ambitie creativiteit daadkracht emotie enthousiasme flexibiliteit geduld karakter lef leiderschap
    liefde solidariteit spijt toewijding vastberadenheid vertrouwen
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
  rijden: bergrit etappe ploegentijdrit proloog race rit ronde tijdrit wedstrijd
  realiseren: besparing groei winst
  toedienen: behandeling injectie klap
  voelen: band bezorgdheid dank druk enthousiasme erkentelijkheid euforie haat noodzaak ongerustheid opluchting
    plicht respect schuld spanning twijfel verantwoordelijkheid verbazing verlangen verleiding verontwaardiging
    verplichting vreugde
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
  ondergaan: afwaardering arrestatie decentralisatie democratisering fusie gevolg isolement liberalisering
    nederlaag ontslag opsluiting privatisering verbranding verlies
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
  volbrengen: taak
  uitvechten: polemiek
  uitbrengen: vordering
  instellen: vooronderzoek
  trekken: consequentie
  plegen: aanval criminaliteit drugshandel dumping inmenging nalatigheid overname terrorisme uitbuiting
    verwaarlozing
  lopen: ronde
  richten: vraag waarschuwing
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
  verheffen: stem
  lezen: les
  aandoen: eer
  bijzetten: kracht
  uitlosmaken: deel
  meehouden: rekening
  vestigen: aandacht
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
  action: aanbouw aandrijving aanhouding aanleg aanmaak aanneming aanpak aanstelling aanvraagprocedure
    aanvulling aanwending aanwerving aanzet act actie activiteit ademhalingsoefening administratie adviesprocedure
    afgifte afhandeling afrika-beleid afronding afschaffing afsluiting afstemming afvalverwerking afwas
    afwikkeling alcoholbeleid arbeid arbeidsmarktbeleid armoedebestrijding arrestatie asielbeleid asielprocedure
    bedrijvigheid begrotingbeleid begrotingsprocedure beheer behoud belastingmaatregel beleid beleidsmaatregel
    bemoeienis bemoeieniss benadering benoeming benutting beperking beschermingsmaatregel beschermingsmaatregelen
    beslag besluitvorming besluitvormingsproces bestuur bevordering bevriezing bewerking bewind bezigheid
    beëindiging bijeenroeping blokkering boekhouding boetedoening bouw bouwproject brandstofverbruik breiwerk
    bundeling campagne choreografie classificatie cohesiebeleid collecte compilatie concurrentiebeleid
    conditietraining conflictpreventie constructie consumentenbeleid consumptie controleprocedure controletak
    coproductie correctie corvee coördinatie creatie crematie crisisbeheer crisisbeheersing crisispreventie
    cultuurbeleid daad debuut deelname deelneming deeltijdwerk defensie defensiebeleid deling demontage
    denkwerk dienstverrichting discriminatiebestrijding distributie documentatie doelpunt doodstraf doorberekening
    doping dopingbeleid drugsbeleid drugsbestrijding drugsgebruik drugspreventie duiveluitdrijving dutje
    eerbiediging elektriciteitsverbruik embargo emissie energiebeleid energiegebruik energieproductie
    energieverbruik enscenering etikettering executie exercitie exploitatie filmopname fitness follow-up
    fraudebestrijding gebruik gedrag gelijkekansenbeleid geschillenregeling gevangenisstraf gewoonte goal
    goederenvervoer goocheltruc gymnastiek halt handeling handelsbeleid handelspraktijk handelwijze handhaving
    handoplegging handwerk hazenslaapje heffing herbebossing hergebruik herkansing heropbouw heropening
    herschikking herstelwerkzaamheid hervatting herverdeling herverdelingsbeleid hervormingsmaatregel
    hervormingsoperatie hobby hongerstaking huisarrest huiswerk identificatie imitatie immigratiebeleid
    implementatie import inachtneming inbreukprocedure indeling indiening infrastructuurproject ingreep
    initiatief inlevering inmenging inrichting inschrijving inspanning installatie instandhouding internering
    interventie intrekking introductie invoering invrijheidstelling invulling inzamelingsactie inzending
    inzet jacht job kaarttruc kandidatuur karwei kerntaak klimwerk klus knutselwerk koppeling krachttraining
    kunstje kwalificatie kwijtingsprocedure lancering landbouwbeleid leerlingenvervoer leiding lobby lobbyen
    lobbywerk loondienst lozing luchtvervoer maatregel maatregelen machtsuitoefening mainstreaming management
    manoeuvre marketing marktbeleid mededingingbeleid mededingingsbeleid medewerking meditatie mensenrechtenbeleid
    middagdutje migratiepolitiek mijnopruiming milieuactie milieubeheer milieubeleid milieuproject minderhedenbeleid
    misdaadbestrijding misdaadpreventie missie moeite naaiwerk nachtdienst nakoming naleving navolging
    nietinmenging oefening offerande oliewinning omlegging omzetting onderbreking onderhoud onderhoudsbeurt
    ondertekening onderwijsbeleid onderzoeksactiviteit onteigening onthouding ontmanteling ontruimingsoefening
    ontslag ontvangst ontwikkelingsbeleid ontwikkelingsmaatregelen ontwikkelingsproject ontwikkelingssamenwerkingbeleid
    ontwikkelingssamenwerkingsbeleid oogst opbouw opdracht opening openstelling operatie opgraving opheffing
    opknapbeurt opname opneming opoffering oprichting opschorting opslag opsluiting opsplitsing opstelling
    optreden opvolging ordening oriëntatie overbrenging overheidsbemoeienis overheveling overlegprocedure
    overwerk participatie partijpolitiek patrouille personeelbeleid pilates plaatsing plattelandsbeleid
    poetsbeurt poging praktijk prestatie preventie preventiebeleid prijsbeleid prikactie procedure proces
    productie proefproject programmering project projectie prostitutie publicatie publiciteit raadplegingsprocedure
    rampenbestrijding ratificatie reactie rechtsbedeling rechtspraak recycl recyclage recycling regeringsformatie
    regie registratie reglementering regulering renovatie reproductie reservering risicobeheer risicobeheersing
    risicopreventie routine samenwerkingsbeleid samenwerkingsproject sanctie sanering schadeherstel scheepsbouw
    schepping schilderklus schoonmaak schorsing schrapping seks selectie sex shift siësta slacht sloop
    sluiting snoei speurwerk splitsing sport stabiliteitsbeleid stage start stedenbouw stemgedrag stemmenweging
    steunbeleid steunmaatregel stimulans stimulering stimuleringsmaatregel stiptheidsactie stoombad stopzetting
    straf strafmaatregel strafvervolging strijk stroomverbruik structuurbeleid stunt subsidiebeleid taak
    taalgebruik tennis tenuitvoerlegging terbeschikkingstelling terugname terugwinning tewerkstelling
    theaterbewerking toekenning toepassing toerisme toevoeging toewijzing totstandbrenging transport truc
    tuchtprocedure tuinwerk tukje tussenkomst uitlevering uitoefening uitschakeling uitsluiting uitstoot
    uitvaardiging uitvoering uitvoeringsmaatregel uitwerking uitwisselingsproject uitzendarbeid uitzending
    uitzetting urgentieprocedure vaat vakantiejob vangst vaststelling veiligheidbeleid veiligheidsmaatregel
    veldwerk verbouwing verbranding verbruik verdeling verfilming verlening verlof verrichting verspreiding
    verstelwerk vertaling vertegenwoordiging vertolking vertoning vervaardiging vervanging vervangingsoperatie
    vervoer vervoersbeleid vervolging vervulling verwerking verwezenlijking verwijdering verzameling vinkenvangst
    visserij visserijactiviteit visserijbeleid visvangst vluchtelingenbeleid voetbad voltooiing voorbereiding
    voorjaarsschoonmaak voorkoming voorlichtingsactie voortzetting voorzorg vordering vormgeving vorming
    vredesinspanningen vredesoperatie vrijlating vrijwilligerswerk waarnemingsmissie wacht wapenembargo
    wasbeurt waterbeheer waterbeleid watergebruik waterpolitiek waterprijsbeleid waterverbruik waterzuivering
    wederopbouw werk werkgelegenheidsbeleid werkgelegenheidsproject werking werknemersparticipatie werkwijs
    werkwijze werkzaamheid werving wetgevingsproces winning winstparticipatie wisselkoersbeleid yoga zalving
    zeevervoer zelforganisatie zelfregulering zending zingeving zoekwerk zonnebad zuivering
  motion: aai aankomst aanloop aanraking aantocht afsprong aftrap afvaart applaus armgebaar autoverkeer
    avondwandeling backhand ballonvaart bedevaart beklimming bergrit bergtocht beweging bezoek binnenkomst
    blik borstcrawl boswandeling buiging buiklanding buikspieroefening buiteling bungeesprong comeback
    cooling-down danspas demarrage dieptepass doeltrap doorgang dribbel dropshot duik duikvlucht dunk
    duw eindsprint emigratie entree ereronde fietstocht finish flikflak forehand frons gang gebaar glimlach
    greep grijns grimas hakbal handdruk handgebaar handkus handstand hap hinkstapsprong hoekschop hoofdknik
    hoofdstand huwelijksreis immigratie ingooi inhaalmanoeuvre intrede inworp kanotocht kapitaalbeweging
    kneepje knicks kniebuiging knieval knikje knipoog knuffel koers komst kopbal koprol kopstand kroegentocht
    kruisteken kushandje landing lay-up levering lob loop looping luchtkus migratie natuurwandeling noodlanding
    noodstop omhaal omhelzing omloop ommetje omweg opmars opwachting overstap overtocht parachutesprong
    passage pelgrimstocht pirouette pitstop por proefrit proefvaart push-up puzzeltocht radslag reis rekoefening
    revérence rit rondreis rondvaart rondvlucht salto saluut schijnbeweging schoolslag schouderklopje
    schouderophaling sit-up slalom sledetocht sleeppush sliding smash snoekduik spagaat speurtocht sprintje
    sprong sprongworp spurt squat stadswandeling stap steekpass stiftbal stoelgang strafbal strafcorner
    strafworp strandwandeling strekoefening stroming survivaltocht tackle terugkeer terugspeelbal terugtrekking
    tocht toer toevlucht trek trektocht trilling trip tussenlanding tussensprint uitstap uittrap uittreding
    vaart val verkeer verplaatsing verschijning vertrek vlucht voettocht volley voorzet vreugdedans vreugdesprong
    wandeling warming-up wegwerpgebaar wenk wereldreis werkbezoek wheelie zakenreis zeilen zeiltocht zijsprong
    zonnegroet zucht zweefduik
  speech: aanbeveling aanbieding aanbod aandring aanduiding aanklacht aankondiging aanmaning aanmelding
    aanmoediging aansporing aantekening aantijging aanvraag aanvrag aanwijzing advies advisering afkeuring
    afwijzing ambtseed antwoord appèl argument argumentatie asielaanvraag asielaanvrag beantwoording bedreiging
    bekendmaking bekentenis beklag belastingaangifte belediging beleidsvoorstell belofte benaming bericht
    berichtgeving berisping beroep beschrijving beschuldiging betog betoog betwisting bevestiging bewering
    bezwaar biecht bijval blijk bod bommelding boodschap briefing briefwisseling brul commentaar commentar
    commissievoorstel communicatie compliment compromisvoorstel concessie constatering dagvaarding dank
    dankgebed dankwoord definitie definiëring demagogie derogatie discour donderpreek doodsbedreiging
    dreigement dreiging eedaflegging eerbetoon eis erkenning excuus felicitatie fiat formulering formuleringen
    garantie geeuw gejuich gekrakeel gelofte geloofsbelijdenis gelukwensen gerucht getuigenis getuigenverklaring
    gewag gil goedkeuring grafrede grap gratie gratieverzoek grom heisa herrie hervormingsvoorstel hint
    hommage hulde huwelijksaanzoek indicatie info informatie informatiecampagne informatieverspreiding
    ingebrekestelling inleiding inlichting input insinuatie instemming instructie intentieverklaring interpellatie
    interruptie jammerklacht kanttekening klaagzang klacht kreet kreun kritiek kuch kwijting lawaai leugen
    lezing liefdesverklaring lijkrede lof lofrede machtiging maidenspeech mededeal mededeling melding
    meningsuiting monoloog motie navraag nietigverklaring noodkreet oerkreet offerte omschrijving onthulling
    ontkenning opheldering opmerking oproep opschepperij opsomming ordevoorstel pardon parodie permissie
    pleidooi pleidooien precisering preek presentatie propaganda protest publiciteitscampagne rechtvaardiging
    reclame redevoering referentie regeringsverklaring rekenschap rekest relaas repliek reprimande requisitoir
    respons revelatie roep samenvatting schietgebed schreeuw schuldbekentenis sein signaal signal slotpleidooi
    slotwoord smeekbede snauw sneer snik solidariteitsbetuiging sommatie specificatie speech spijtbetuiging
    spreekbeurt standje standpuntbepaling statement stelling stellingname stemverklaring strijdkreet suggestie
    taakomschrijving tafelrede tamtam tegenspraak tegenwerp terugverwijzing tip toegeving toelating toelichting
    toespraak toestemming toetredingsverzoek toezegging toezeggingen toost trouwbelofte uitbrander uitdrukking
    uiteenzetting uiting uitlating uitleg uitleveringsverzoek uitnodiging uitsluitsel uitspraak ultimatum
    veiligheidsgarantie verantwoording verbod verduidelijking vergunningsaanvraag verhaal verheerlijking
    verklaring vermelding verontschuldiging veroordeling verslag verweer verwelkoming verwijt verwijten
    verwijzing verwoording verzinsel verzoek verzoeken verzuchting veto vingerwijzing vonnis voorbehoud
    voorlichting voorspelling voorstel voorstellen voorwendsel vraag vragen vreugdekreet vrijspraak waarborg
    waarschuwing weergave weigering welkomstwoord wetgevingsvoorstel wetsvoorstel wetsvoorstelel wijzigingsvoorstell
    wilsuiting winstwaarschuwing wrakingsverzoek zegenwens zelfkritiek ziekmelding zinspeling
  study: ademtest afweging alcoholtest allergietest analyse analyses antecedentenonderzoek autopsie beenmergpunctie
    begrotingscontrole benchmarking beoordeling berekening beschouwing bestudering bevinding biopsie biopt
    blaastest bloedonderzoek bloedproef bodemonderzoek boekenonderzoek botscan bronchoscopie bsetest bsetests
    buurtonderzoek coloscopie conditietest controle coopertest coronatest crashtest ct-scan darmonderzoek
    diagnose dna-onderzoek dna-test dopingcontrole echo echografie endoscopie enquête epotest evaluatie
    examen experiment fietstest gastroscopie gehoortest grenscontrole grenscontroles hartfilmpje havencontrole
    haveninspectie havenstaatcontrole herexamen herijking hersenscan huidkankerscreening huiszoeking inschatting
    inspanningstest inspectie intelligentietest inzage kascontrole katheterisatie klopjacht kosten-batenanalyse
    kwaliteitscontrole lakmoesproef laparoscopie lijkschouwing longfunctietest lumbaalpunctie mammografie
    materiaaltest meting milieueffectrapportage monitoring mri-scan nulmeting obductie onderscheid onderzoek
    onderzoeken ontdekking oogmeting oogtest opiniepeiling opsporing optelsom overhoring pet-scan proef
    proefwerk punctie raadpleging raming rijexamen risicoanalyse risicobeoordeling röntgenonderzoek schatting
    schouw screening sneltest speekseltest sporenonderzoek stresstest studie synthese taxatie telling
    tentamen test toelatingsexamen toets toezicht toezien uitstrijkje urineonderzoek urinetest vaderschapstest
    vergelijking verificatie vlokkentest volkstelling vondst vooronderzoek vruchtwaterpunctie waarneming
    weging zelfreflectie zelftest zoektocht zwangerschapstest
  meeting: actualiteitendebat afscheid arbitrage avondwake avontuur barbecue beraadslaging bespreking
    betoging bijeenkomst borrel braderie coalitiebespreking colloquium commissievergadering communie competitie
    concert conferentie congres debat debatt demonstratie dialoog diner discussie dodenwake donorconferentie
    doopplechtigheid doopsel eindronde eindstemming eindwinst eredienst ervaringsuitwisseling etappe eucharistieviering
    evenement expo expositie feest festival filmfestival finale forum fototentoonstelling functioneringsgesprek
    gebedsdienst gebeurtenis gedachtewisseling geding gehoor gelijkspel gemeenteraadverkiezing gesprek
    getuigenverhoor grandslamtoernooi handelsbespreking handelsbeurs herdenkingsdienst hoogmis hoorzitting
    housewarming huwelijk huwelijksvoltrekking inhuldiging intakegesprek interland interview investituur
    inwijding jazzfestival kabinetsformatie kampioenschap kennismaking kerkdienst kermis kranslegging
    kroning kruisverhoor kwartfinale loterij lottrekking lunch maaltijd manifestatie match meerderheidsstemming
    mensenrechtendialoog ministerconferentie nachtmis najaarszitting oefenwedstrijd onderhandeling onderhandelingsproces
    onderhandelingsron ontbijt onthaal ontmoeting openingplechtigheid openluchtspektakel overleg parlementverkiezing
    persconferentie picknick playbackshow plechtigheid ploegentijdrit poëzieworkshop première presidentsverkiezing
    priesterwijding processie proloog provincieraadverkiezing quiz receptie rechtszaak rechtzaak referendum
    regeringsonderhandeling remise requiemmis retrospectief reünie ritwinst ronde rondetafelconferentie
    samenspraak seance seminar seminarie sessie show sollicitatiegesprek sparringpartij spektakel spel
    spelen spoedberaad stemming studiedag stuntzege tentoonstelling theaterfestival thuiswedstrijd tijdrit
    toernooi toetredingsonderhandeling top topconferentie topontmoeting trainingkamp tuinfeest uitvaart
    uitvaartdienst vakantie veiling vergadering verkiezing verkiezingscampagne voetbaltoernooi voorstelling
    voorval vormsel vragenuur vragenuurtje vredesbespreking vredesdialoog vredesgesprek vredesonderhandeling
    vredesproces vrijgezellenfeest wedstrijd wereldkampioenschap werkgelegenheidstop workshop workshops
    zitting zweethutceremonie
  conflict: aanslag aanval aanvaring afrekening agressie belegering bestrijding bezetting bloedbad bloedvergiet
    blokkade bodycheck bomaanslag bombardement bomexplosie botsing boycot burgeroorlog capitulatie charge
    clash concurrentie concurrentiestrijd conflict confrontatie controverse coup cyberaanval deportatie
    doodsteek dreun druk duel dwang elleboogstoot explosie genadeschot geschil getouwtrek gevecht geweld
    geweldsuitbarsting golfoorlog guerrilla heupworp intimidatie inval invasie kaakslag karatetrap klap
    kopstoot krachtmeting kussengevecht lastercampagne luchtaanvall mededinging meningsverschil mep messteek
    moordaanslag muilpeer navointerventie nekschot obstructie offensief olieboycot onderdrukking onenigheid
    onrusten oorlog oorlogsvoering oorlogvoering oorvijg opdoffer oplawaai oppositie oproer overheersing
    overwinning penalty polemiek pressie protestactie raketaanval razzia rel repressie revolutie ruzie
    schietpartij schisma schot slachting slag staatsgreep staking steek strafschop strafschoppen strijd
    strubbeling tegenaanval tegenstand terechtstelling terreur tirannie uppercut veldslag verdediging
    vergelding verkiezingsstrijd vernieling vernietiging verwoesting verzet vuistslag vuurgevecht waarschuwingsschot
    weerstand wereldoorlog wurggreep zege zelfmoordaanslag zuiveringsactie
  offence: aanranding afdreiging afpersing afrossing ambtsmisbruik ambtsmisdrijf autodiefstal autokraak
    bankfraude bankoverval bankroof bedrijfsspionage beginnersfout belangenvermenging belastingfraude
    belastingontduiking beoordelingsfout beursfraude bigamie bijstandsfraude blunder brandstichting broedermoord
    btw-fraude carjacking chantage chicane computervredebreuk concurrentieverstoring concurrentievervalsing
    contractbreuk corruptie creditcardfraude criminaliteit cybercriminaliteit delict delicte denkfout
    desertie diefstal dierenmishandeling discriminatie doodslag doodzonde dopingovertreding drugsdelict
    drugshandel drugssmokkel dumping echtbreuk eerroof eerwraak examenfraude excess factuurfraude faillissementsfraude
    fietsendiefstal flater flessentrekkerij fout fraude genocide gesjoemel gewelddad gewelddaden geweldpleging
    geweldsdelict geweldsmisdrijven gifmoord gijzeling godslastering grafschennis gruweldaad halsmisdaad
    handsbal heiligschennis heling holocaust homejacking hoogverraad hooliganisme huisvredebreuk huurmoord
    hypotheekfraude identiteitsfraude inbreuk inbreuken incest inschattingsfout insluiping insubordinatie
    internetfraude jeugdcriminaliteit jeugdzonde juwelenroof kaping karaktermoord kartelvorming kindermisbruik
    kindermishandeling kindermoord koperdiefstal koppelverkoop kunstroof landverraad laster lijkschennis
    liquidatie lustmoord lynchpartij machtsmisbruik majesteitsschennis malversatie manipulatie marteling
    massamoord matchfixing meetfout meineed mensenhandel mensenrechtenschending mensensmokkel milieudelict
    misbruik misdaad misdad misdrijf mishandeling miskleun misstap moord moordpoging muiterij nalatigheid
    niet-naleving omkoping onrecht onregelmatighed ontucht ontvoering oorlogsmisdaden oplichting opruiing
    overbevissing overschrijding overspel overtreding parkeerovertreding paspoortfraude pesterij plofkraak
    plundering ramkraak rekenfout ronseling roofbouw roofmoord roofoverval sabotage schending schennis
    schriftvervalsing schrijffout seksisme slavernij slordigheid sluikstort smaad snelheidsovertreding
    snelkraak spelfout spionage stalking stembusfraude stommiteit straatroof stroperij stuurfout subsidiefraude
    taalfout tasjesroof terrorisme tikfout treinkaping treinroof typefout uitbuiting uitglijer uitkeringsfraude
    vadermoord valsemunterij vandalisme veediefstal verduistering vergissing vergrijpen verkeersovertreding
    verkiezingsfraude verkrachting verkwisting verminking vermogensdelict verraad verspilling verspreking
    vertaalfout vervalsing verwaarlozing verzekeringsfraude verzuim vliegtuigkaping vluchtmisdrijf voetfout
    volkerenmoord vormfout vriendjespolitiek vrijheidsberoving wanbeheer wangedrag wanpraktijk wanprestatie
    wapenhandel wapensmokkel winkeldiefstal witwassen woninginbraak woningoverval woordbreuk wreedheid
    zaakbeschadiging zakkenrollerij zedendelict zedenmisdrijf zelfmoord zelfverminking zonde zwendel
  care: abortus acupunctuur amputatie antibioticakuur asiel assistentie basisonderwijs basisscholing beademing
    beenmergtransplantatie begeleiding behandeling bemiddeling beroeponderwijs beroepsonderwijs beroepsopleiding
    bescherming besnijdenis bestraling beveiliging bewaking bijles bijscholing bijstand bloedtransfusie
    borstvergroting borstverkleining borstvoeding buikwandcorrectie burgerbescherming bypassoperatie castratie
    chemokuur chemotherapie consumentenbescherming curettage cursus darmspoeling dekking dialyse dieet
    dienst dienstverlening dotterbehandeling energievoorziening ergotherapie escorte euthanasie facelift
    freinetonderwijs fysiotherapie gedragstherapie gemeenschapsonderwijs genade geschillenbeslechting
    gezichtsbehandeling gezondheidsbescherming gezondheidzorg griepprik groepstherapie gunst haartransplantatie
    hartmassage hartoperatie harttransplantatie hersenoperatie heupoperatie hormoonbehandeling huisvesting
    hulp hulpverlening immunotherapie inenting informatievoorziening injectie introductiecursus islamless
    ivf-behandeling keizersnede kennisoverdracht kijkoperatie kindopvang kleuteronderwijs klysma knieoperatie
    kraamzorg laserbehandeling les levensonderhoud levertransplantatie lichttherapie liposuctie logopedie
    longtransplantatie maagspoeling maagverkleining manicure mantelzorg massage medicatie milieubescherming
    monumentenzorg narcose nazorg neuscorrectie niertransplantatie noodhulp omscholing onderdak ondersteuning
    onderwijs ontwenningskuur ontwikkelinghulp ontwikkelingsamenwerking ontwikkelingshulp ontwikkelingssamenwerking
    ooglidcorrectie oogoperatie openhartoperatie opleiding opvang opvoeding orgaandonatie ouderenzorg
    overheidssteun pedicure pretoetredingssteun psychotherapie radiotherapie reanimatie rechtsbescherming
    rechtsbijstand rechtshulp redding rehabilitatie relatietherapie remedie revalidatie rijles ruggenprik
    rugoperatie scholing service spoedoperatie staaroperatie staatssteun staatsteun stamceltransplantatie
    sterilisatie stervensbegeleiding steun steunverlening tegemoetkoming toneelopleiding training troost
    vaccinatie vasectomie verdoving vermageringskuur verzorging voedselhulp voedselvoorziening voetmassage
    vogelbescherming voorlichtingscampagne voorziening waterbescherming watervoorziening wortelkanaalbehandeling
    ziekenzorg zorg zwemles
  transaction: aanbesteding aanbetaling aandelenemissie aankoop aanvoer afbetaling afkoop aflossing afspraak
    afsprak aftrek afzet akkoord akkoorde arrangement beding bekostiging belangenneming belastingheffing
    belegging beloning beslaglegging besparing besteding bestelling betaling beursgang bezuiniging bijbetaling
    bijdrage boedelscheiding boedelverdeling bonificatie borgstelling cessie cofinanciering compensatie
    compromis compromiss consumentenovereenkomst deal declaratie donatie e-commerce export financiering
    gebiedsoverdracht geldopname handel handelsakkoord handelsovereenkomst handelsverkeer herfinanciering
    huisruil impulsaankoop informatie-uitwisseling inning investering investeringen invoer invoerheffing
    kapitaalinjectie kapitaalparticipatie kapitaaltransactie kapitaalverkeer koop kortetermijntransactie
    korting kwijtschelding legaat lening machtsoverdracht milieuheffing miskoop nabetaling naheffing navordering
    nettowinst offer openingsbod order overboeking overdracht overeenkomst overheidsgarantie overheidsinvestering
    overheidsuitgave overname overnamebod overnames overschrijving partijfinanciering partnerschapsovereenkomst
    pensioenuitkering principeakkoord regeling restitutie ruil ruilhandel samenwerkingsakkoord samenwerkingsovereenkomst
    schadeloosstelling schadevergoeding schuldsanering speculatie strafkorting subsidie subsidiëring taxfreeverkoop
    tegenbod tegenprestatie terugbetaling teruggave terugvordering transactie transfer uitgave uitkering
    uitkoop uitvoer uitwisseling valutahandel valutaspeculatie verbintenis verbond vergoeding verhuur
    verkoop verpanding verzekering visserijakkoord visserijovereenkomst voorschot vooruitbetaling vredesakkoord
    vredesregeling vredesverdrag vrijhandel wapenleverantie wapenstilstand wateroverdracht weddenschap
    wereldhandel werkgelegenheidspact werkloosheidsuitkering winst wisselkoerstransactie wisseltransactie
  change: aanpassing aanvang achteruitgang afbouw afbraak afkoeling afloop afwaardering afzwakking assimilatie
    bedrijfsluiting belastinghervorming belastingverlaging belastingvermindering beterschap bevalling
    bewustwording bloei centralisatie commercialisering communautarisering concentratie consolidatie consolidering
    convergentie daling decentralisatie decentralisering deflatie democratisering deregulering desintegratie
    destabilisatie destabilisering differentiatie diversificatie doorbraak eenmaking eenwording emancipatie
    energiebesparing escalatie evolutie expansie flexibilisering fusie geboorte gelijkschakeling gezinshereniging
    globalisering groei harmonisatie harmonisering herdefiniëring hereniging herhaling herinvoering hernieuwing
    heropleving herstel herstructurering hervorming hervormingsproces herwaardering herziening ineenstorting
    inflatie inkrimping innovatie inperking integratie integratieproces inwerkingtreding kapitaalsverhoging
    kentering klimaatsverandering klimaatverandering koerswijziging krimp leegloop legalisatie legalisering
    liberalisatie liberalisering loonmatiging loonsverhoging loonverhoging marginalisatie marginalisering
    milieuherstel militarisering modernisering mondialisering normalisatie normalisering ommekeer omschakeling
    ontbinding onthaasting ontplooiing ontvolking ontwikkeling opgang opkomst opleving optimalisering
    opwaardering overgang overschakeling pensioenopbouw pensionering plattelandsontwikkeling prijsdaling
    prijsstijging privatisering promotie quotaverlaging rationalisatie reducering reductie regionalisering
    regularisatie regularisering renationalisatie renationalisering rentestijging renteverhoging reorganisatie
    schaalvergroting scheiding schommeling spreiding stabilisatie stabilisering stadsherstel stadsontwikkeling
    stagnatie stijging stilstand stroomlijning stroomversnelling succes tendens terugdringing toenadering
    toename toetreding toetredingsproces totstandkoming trend uitbarsting uitbouw uitbreiding uitbreidingproces
    uitbreidingsproces uitdieping uitstel verandering veranderingsproces verbetering verbreding verdieping
    verdragswijziging verdubbeling verdwijning vereenvoudiging verfijning vergemakkelijking vergrijzing
    vergroting verhoging verlaging verlenging verlichting verloop vermenging vermindering vernieuwing
    veroudering verrijking verruiming verscherping verschuiving verslechtering versnippering versoepeling
    versplintering versterking verval verwatering verzoening voortgang vooruitgang wending wetswijziging
    wetwijziging wijziging wildgroei woestijnvorming zelfontplooiing
  harm: aambeien aantasting aardbeving abces achillespeesblessure achterstand acne afbreuk afwijking aids
    alcoholvergiftiging allergie alvleesklierkanker alzheimer angststoornis anomalie anorexia armbreuk
    armoede artritis artrose astma astma-aanval autisme averij baarmoederhalskanker ballingschap bandenpech
    beenbreuk beenmergontsteking bekkenbreuk belemmering beproeving beroerte beslommering besmetting bijholteontsteking
    blaasontsteking black-out blessure blindedarmontsteking bloedarmoede bloedneus bloeduitstorting bloedvergiftiging
    blootstelling borstkanker botbreuk botkanker boulimia brand brandwond breuk bronchitis bsecrisis buikgriep
    buikloop buikpijn burn-out catastrofe chaos cholera claustrofobie crises crisis dakloosheid darmkanker
    debacle defect dementie depressie deuk diabetes diarree dieptepunt difterie dilemma dioxinecrisis
    domper dood driftbui droogte drugprobleem drugsproblem drugsverslaving dwarslaesie dyslexie eczeem
    eetstoornis ellende embolie encefalopathie enkelblessure enkelbreuk epidemie epilepsie euvel faalangst
    faillissement flauwte flop galstenen gebrek geelzucht gehoorschade gekkekoeiencrisis gekkekoeienziekt
    gevaar gezichtsverlies gezondheidsproblemen gokverslaving gordelroos griep hamstringblessure handicap
    hartaanval hartfalen hartinfarct hartkwaal hartritmestoornis hartstilstand hepatitis hernia hersenbloeding
    herseninfarct hersenletsel hersenschudding hersentumor hersenvliesontsteking heupblessure heupbreuk
    hinder hoestbui hondsdolheid honger hongerklop hoofdwond hoogtevrees hooikoorts huidkanker huilbui
    hyperventilatie hysterie imagoschade impasse incident inkomensverlies inzinking isolement jetlag jeugdwerkloosheid
    jeuk jicht kaakbreuk kanker kankergezwel keelkanker keelontsteking keelpijn kernprobleem kiespijn
    kindersterfte kinkhoest klaplong knelpunt kneuzing knieblessure koliek koolmonoxidevergiftiging koortslip
    kramp kruisbandblessure kuitblessure kwaad last leed leermoeilijkheid lekkage letsel leukemie leverkanker
    liesblessure liesbreuk lijden longembolie longkanker longontsteking luchtweginfectie maagkanker maagzweer
    malaria manco mazelen melanom melanomen melanoom meniscusletsel migraine milieuprobleem milieuproblemen
    milieuramp milieuschade milieuvervuiling miskram mislukking misverstand moeilijkheid motorpech nachtmerrie
    nadeel nadel natuurramp natuurrampen nederlaag nekpijn netelroos nierbekkenontsteking nierfalen niersteen
    nood noodsituatie noodweer obesitas olievervuiling ondergang onderkoeling ondervoeding ongeluk ongemak
    ongeval onheil ontwikkelingsachterstand ontwikkelingsprobleem onvolkomenheid oogontsteking oorontsteking
    oorpijn oorsuizen osteoporose overbelasting overgewicht overheidstekort overlast overstroming paniekaanval
    parkinson pcbbesmetting peesontsteking pest pijn pleinvrees polio polsbreuk probleem probleempje prostaatkanker
    psoriasis psychose ramp recessie reputatieschade reuma ribbreuk risico roodvonk rugblessure rugpijn
    schaafwond schade schandaal schande schedelbasisfractuur schedelbreuk scheepsramp scheurbuik schimmelinfectie
    schipbreuk schizofrenie schok schouderblessure schuldenlast schurft scrapie shock slaapapneu slaapproblem
    slapeloosheid sleutelbeenbreuk slijmbeursontsteking slokdarmkanker smetvrees snijwond spierpijn spierscheur
    spit spoorwegongeluk staar steekwond steenpuist sterfte storing stress stressfractuur suikerziekte
    syfilis symptoom tabaksverslaving tandvleesontsteking tegenslag tekort tekortkoming tennisarm tetanus
    tijdgebrek tijdsgebrek tragedie trauma trombose tuberculose tyfus uitdroging urineweginfectie valpartij
    veiligheidsproblem verkoudheid verlamming verlies vermoeidheid verontreiniging verrekking verstoring
    verstuiking vertraging vertrouwenscrisis vervuiling virusinfectie voedselcrisis voedselvergiftiging
    waanzin wateroverlast waterpokken waterverontreiniging watervervuiling werkdruk werkgelegenheidsprobleem
    werkloosheid whiplash wond wonde wondinfectie zenuwinzinking ziekte zonnesteek zweepslag
  feeling: aandrang aarzeling achting afgunst afkeer afschuw ambitie angst animo apathie behoefte bekommernis
    bekommerniss belangstelling beleving bereidheid beroering berouw bewondering bezorgdheid commotie
    dankbaarheid drang droom eerbied emotie enthousiasme ergernis erkentelijkheid euforie extase fascinatie
    frustratie geborgenheid geluk genoegen genot gevoel gevoelen gewetensbezwaar haast haat haatgevoelen
    hartstocht heimwee hoop interesse liefde lust mededog medeleven motivatie neiging nieuwsgierigheid
    nostalgie onbegrip ondernemingslust ongeduld ongenoegen ongerustheid onrust ontevredenheid ontgoocheling
    ontspanning ontsteltenis onverschilligheid onvrede onwil onzekerhed onzekerheid ophef optimisme opwinding
    paniek passie patriottisme plezier rassenhaat respect roes rust scepsis schoolfobie schrik schroom
    sentiment slaap solidariteit spanning spijt strijdlust sympathie tegenzin teleurstelling tevredenheid
    trance trots twijfel verantwoordelijkheidsgevoel verbazing verbijstering verdriet verlangen verlegenheid
    verleiding vermaak verontrustheid verontrusting verontwaardiging verrassing vertrouwen verveling verwarring
    vliegangst voldoening voorkeur voorliefde vreemdelingenhaat vrees vreugde waardering wanhoop wantrouwen
    wens wil willen winstbejag woede wrevel xenofobie zelfvertrouwen zin zorgen
  thought: aandacht aanvaarding acceptatie afwachting basisidee bedenking bedoeling begrip benaderingswijze
    besef beslissing besluit beweegreden bewustzijn bezinning compromisoplossing conclusie convergentiestrategie
    crisisbesef denkbeeld doel doeleinde doelstelling einddoel einddoelstelling ervaring fantasie gedachte
    gedachtegang geloof geweten gezichtspunt grondgedachte herinnering heroverweging hersenschim hersenspinsel
    hervormingsplan hervormingsstrategie hoofddoel hoofddoelstelling houding hypothese ideaal idee identiteitsbesef
    illusie impressie indruk inspiratie intentie interpretatie invalshoek inzicht kennis keus keuze kijk
    knowhow kwaliteitsdoelstelling lering levensopvatting marketingstrategie medeweten meerderheidsbesluit
    mening milieudoelstelling motief nadruk nagedachtenis ontwikkelingsdoel ontwikkelingsdoelstelling
    ontwikkelingsstrategie onwetendheid oordeel opinie opinies oplossing optiek opvatting opzet overtuiging
    overweging perceptie plan planning preferentie premisse pretentie pretoetredingsstrategie prioriteit
    prioriteitstelling raadsbesluit realiteitszin redenering reserve salomonsoordeel samenwerkingsstrategie
    scepticisme slotsom standpunt strategie strategieën studiekeuze tactiek theorie tijdsplanning toetredingsstrategie
    topprioriteit totaalvisie uitgangspunt uitzicht vakkennis verantwoordelijkheidsbesef verbeelding verdenking
    vermoeden veronderstelling verwachting visie visioen voornemen voornemens vooronderstelling vooroordeel
    vooroordel vooruitzicht waardeoordeel werkgelegenheidsstrategie winstverwachting zelfbewustzijn zicht
    zienswijze
  power: aanmeldingsplicht aanpassingvermogen aanspraak aansprakelijkheid alleenrecht armslag asielrecht
    auteursrecht autonomie beheersing bekwaamheid beschikking beslissingsbevoegdheid bevoegdheid bewijslast
    bezit burgerrecht capaciteit capaciteiten competentie concurrentiekracht concurrentievermog concurrentievermogen
    controlebevoegdheid dominantie eigendomrecht eigendomsrecht gelegenhed gelegenheid gezag grip grondrecht
    handelingbevoegdheid heerschappij hoofdverantwoordelijkheid immuniteit initiatiefrecht inspraak jurisdictie
    kans keuzevrijheid koopkracht leiderschap macht machtpositie mandaat manoeuvreerruimte medebeslissing
    medebeslissingsbevoegdheid medeverantwoordelijkheid medezeggenschap meldingsplicht mensenrecht mensenrechten
    milieuaansprakelijkheid mogelijkheid monopolie monopoliepositie noodzaak octrooirecht onderhandelingspositie
    onmacht onschendbaarheid ontwikkelingskans onvermogen opgave opportuniteit optie overhand overheidsmonopolie
    pensioenrecht perspectief persvrijheid plicht potentieel privacy privilege producentenverantwoordelijkheid
    recht rechtspersoonlijkheid roeping schrijfvaardigheid schuld soevereiniteit speelruimte staatsburgerschap
    staatsmonopolie stemrecht talent toegang uitdaging uitvoeringsbevoegdheid vaardighead vaardigheid
    vakbekwaamheid vangstmogelijkheid verantwoordelijkheid verblijfsrecht vergunning verhaalsmogelijkheid
    verhuurrecht vermogen verplichting vetorecht voorrang voorrecht voorzitterschap vrijheid vrijstelling
    zeggenschap zelfbeschikking zelfbestuur
  relation: aandeel aansluiting aantrekkingkracht aanwezigheid affaire affiniteit afhankelijkheid afwezigheid
    alliantie analogie arbeidsrelatie associatie baat band beleidssamenhang betrekking betrokkenheid beïnvloeding
    broederschap broeikaseffect cohesie complementariteit concurrentieverhouding consensus consequentie
    contact contradictie contrast coëxistentie discrepantie draagvlak eenparigheid eensgezindheid effect
    eigenbelang eindresultaat evenwicht functie gelijkenis gelijkheid gelijkwaardigheid gevolg handelsbelang
    handelsbetrekking handelscontact harmonie hoofdrol impact implicatie impuls inbreng interactie invloed
    kernfunctie lidmaatschap link loyaliteit marktpositie milieueffect multiplicatoreffect onafhankelijkheid
    ondervertegenwoordiging onevenwicht ongelijkhed ongelijkheid oorzaak overeenstemming parallel partnerschap
    partnerschappen partnerschapsrelatie partnership profijt relatie resultaat rol rolverdeling samenhang
    samenspel samenwerking samenwerkingsverband samenwerkingverband schoolresultat sleutelpositie sleutelrol
    synergie taakverdeling tegenstelling tegenstrijdighed tegenstrijdigheid tegenwicht unanimiteit verband
    verbinding verblijf verbondenheid verdeeldheid verhouding verschil verstandhouding vervlechting voorbeeldfunctie
    voordeel voorsprong voortrekkersrol vrede vriendschap weerklank weerslag wisselwerking zakenrelatie
  quality: aanzien additionaliteit anonimiteit arrogantie assertiviteit authenticiteit bekendheid belang
    bereidwilligheid bescheidenheid beschikbaarheid betekenis betrouwbaarheid cachet charme coherentie
    comfort complexiteit consistentie continuïteit creativiteit cynisme daadkracht degelijkheid deskundigheid
    deugd discipline diversiteit doelmatigheid doeltreffendheid doorzichtigheid draagwijdte dubbelzinnigheid
    duidelijkheid duurzaamheid dynamiek edelmoedigheid eer eerlijkheid effectiviteit efficiëntie egoïsme
    eigenheid eigenschapp elan energie-efficiëntie engagement ernst expertise faam fanatisme flexibiliteit
    geaardheid geduld geldigheid geloofwaardigheid gerechtigheid gevoelighed gevoeligheid gezelligheid
    gezindheid gezondheid glorie grondigheid haalbaarheid hardnekkigheid heil hoffelijkheid humor hygiëne
    hypocrisie idealisme ijver imago incoherentie inschikkelijkheid instabiliteit integriteit intellect
    intelligentie intolerantie inventiviteit inzetbaarheid ironie kalmte karakter kenmerk kracht kredietwaardigheid
    kwaliteit lafheid legaliteit legitimiteit levenkwaliteit levensbelang levenskwaliteit marktwaarde
    meerwaarde menselijkheid mentaliteit mobiliteit moed naambekendheid nauwgezetheid nauwkeurigheid nederigheid
    nietontvankelijkheid nuchterheid nut objectiviteit onbekwaamheid ondernemerschap ondernemingsgeest
    onduidelijkheid onrechtvaardigheid onschuld ontvankelijkheid onveiligheid onverantwoordelijkheid onverdraagzaamheid
    onverzettelijkheid openbaarheid openheid oprechtheid originaliteit paraatheid partijdigheid persoonlijkheid
    populariteit precisie prestige productiviteit professionaliteit realisme rechtmatigheid rechtsonzekerheid
    rechtszekerheid rechtvaardigheid redelijkheid regelmatigheid reikwijdte relevantie rentabiliteit representativiteit
    reputatie rijkdom rijpheid roem schijnheiligheid schoonheid slagkracht slagvaardigheid smaak snelheid
    soepelheid spoed stabiliteit sterkte stiptheid strengheid supranationaliteit toegankelijkheid toewijding
    tolerantie topconditie traagheid traceerbaarheid transparantie uiterlijk uitstraling uitvoerbaarheid
    vastberadenheid veiligheid verantwoordelijkheidszin verdienste verdraagzaamheid verscheidenheid verstand
    vertrouwelijkheid voedselveiligheid volharding voortvarendheid voorzichtigheid vriendelijkheid waakzaamheid
    waarde waardigheid waarschijnlijkheid waterkwaliteit welvaart welzijn wenselijkheid wettigheid wijsheid
    zekerheid zichtbaarheid zorgvuldigheid zwakheid zwakte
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
event_nouns: aandoening aangifte aanmerking aanname aanrijding aanschaf aantrekkingskracht aanzoek achterdocht
  achtervolging adoptie afdaling afleiding afname argwaan audit auditie bedrog begeerte begrafenis begroeting
  belevenis beraad berging beschadiging beschieting bestraffing bevel bevrijding bezichtiging boeking
  censuur claim conversatie correspondentie dans doorstart dorst draai echtscheiding eed evacuatie excursie
  expeditie feedback foltering gebed genezing gok groet hekel herdenking herkenning hoofdpijn inbraak
  infarct infectie inhaalslag intocht inventarisatie inzameling irritatie jaloezie keuring kijkje koorts
  kruistocht kus kuur lach loting luchtaanval mars medelijden metamorfose minachting miskraam observatie
  omgang omslag omwenteling onderbouwing onderricht ondervraging ontheffing ontploffing ontruiming ontsnapping
  ontsteking ontzag opruiming opschudding opstand optocht ovatie overgave overlijden oversteek overval
  pauze pech peiling plagiaat praatje prognose progressie provocatie race rapportage reconstructie rede
  rentree reparatie repetitie restauratie revanche rondgang rondleiding roof rouw schaamte schenking schikking
  schop simulatie smokkel sollicitatie spot sprint steekproef stoornis stoot storting streven tegenwerking
  therapie tik toespeling toetsing tournee transformatie transplantatie triomf uitbraak uitreiking uitstapje
  uitval uitvinding vechtpartij veldtocht verering vergeving vergiffenis verhoor verhuizing verkenning
  vernedering verovering verslaving verwonding viering voordracht voorzorgsmaatregel weerzin worp worsteling
  wraak wrok zet zoekactie zoen zwangerschap afzetting bekering bekroning belichting bemoediging berechting
  beroving bestorming instorting mobilisatie opluchting overplaatsing terugval verbanning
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
participles: t d en
simple_verbs:
  aanbevelen: aanbeveling
  aanbieden: aanbieding aanbod
  aankondigen: aankondiging
  aankopen: aankoop
  aanpassen: aanpassing
  aanvallen: aanval
  aanvragen: aanvraag
  adviseren: advies
  afspreken: afspraak
  afwassen: afwas
  afwegen: afweging
  analyseren: analyse
  antwoorden: antwoord
  begeleiden: begeleiding
  beginnen: begin
  behandelen: behandeling
  bekennen: bekentenis
  bekritiseren: kritiek
  beloven: belofte
  berekenen: berekening
  beschermen: bescherming
  beschrijven: beschrijving
  beschuldigen: beschuldiging
  beslissen: beslissing
  besluiten: besluit
  bestellen: bestelling
  betalen: betaling
  bevelen: bevel
  bewegen: beweging
  beweren: bewering
  bewonderen: bewondering
  bezoeken: bezoek
  beïnvloeden: invloed
  bieden: bod
  bijdragen: bijdrage
  blunderen: blunder
  buigen: buiging
  complimenteren: compliment
  concluderen: conclusie
  constateren: constatering
  controleren: controle
  debatteren: debat
  debuteren: debuut
  demonstreren: demonstratie
  discussiëren: discussie
  doneren: donatie
  douchen: douche
  dromen: droom
  duiken: duik
  duwen: duw
  eisen: eis
  evalueren: evaluatie
  experimenteren: experiment
  frauderen: fraude
  gebaren: gebaar
  gebruiken: gebruik
  getuigen: getuigenis
  goedkeuren: goedkeuring
  gokken: gok
  groeien: groei
  handelen: handel
  helpen: hulp
  hervormen: hervorming
  hopen: hoop
  inbreken: inbraak
  ingrijpen: ingreep
  inschatten: inschatting
  inspannen: inspanning
  inspecteren: inspectie
  instrueren: instructie
  interesseren: interesse
  investeren: investering
  kiezen: keus keuze
  kijken: kijkje
  klagen: klacht
  knipogen: knipoog
  knuffelen: knuffel
  kussen: kus
  landen: landing
  leiden: leiding
  meedelen: mededeling
  meewerken: medewerking
  melden: melding
  meten: meting
  misbruiken: misbruik
  moorden: moord
  navragen: navraag
  neigen: neiging
  observeren: observatie
  oefenen: oefening
  omschrijven: omschrijving
  onderhandelen: onderhandeling
  onderscheiden: onderscheid
  ondersteunen: ondersteuning
  onderzoeken: onderzoek
  ontdekken: ontdekking
  onthullen: onthulling
  ontmoeten: ontmoeting
  oordelen: oordeel
  opdragen: opdracht
  opereren: operatie
  opmerken: opmerking
  oproepen: oproep
  overleggen: overleg
  overstappen: overstap
  overvallen: overval
  pauzeren: pauze
  pleiten: pleidooi
  pogen: poging
  praten: praatje
  presenteren: presentatie
  presteren: prestatie
  reageren: reactie
  reizen: reis
  repareren: reparatie
  reserveren: reservering
  respecteren: respect
  rijden: rit
  riskeren: risico
  rondleiden: rondleiding
  rusten: rust
  ruziën: ruzie
  schatten: schatting
  schenken: schenking
  schoppen: schop
  selecteren: selectie
  sporten: sport
  spreken: gesprek
  springen: sprong
  starten: start
  stemmen: stem
  steunen: steun
  storten: storting
  strijden: strijd
  suggereren: suggestie
  testen: test
  toelichten: toelichting
  toezeggen: toezegging
  trainen: training
  twijfelen: twijfel
  uitgeven: uitgave
  uitleggen: uitleg
  uitspreken: uitspraak
  uitvinden: uitvinding
  vallen: val
  vaststellen: vaststelling
  vechten: gevecht
  veranderen: verandering
  verantwoorden: verantwoording
  verbeteren: verbetering
  vergaderen: vergadering
  vergelijken: vergelijking
  vergissen: vergissing
  verklaren: verklaring
  verlangen: verlangen
  verliezen: verlies
  vermoeden: vermoeden
  verraden: verraad
  vertrouwen: vertrouwen
  verwachten: verwachting
  verwijten: verwijt
  verzetten: verzet
  verzoeken: verzoek
  voorbereiden: voorbereiding
  voorlichten: voorlichting
  voorspellen: voorspelling
  voorstellen: voorstel
  vorderen: vordering
  vragen: vraag
  vrezen: vrees
  waarderen: waardering
  waarnemen: waarneming
  waarschuwen: waarschuwing
  wandelen: wandeling
  wensen: wens
  werken: werk
  wijzigen: wijziging
  wreken: wraak
  zoenen: zoen
  zuchten: zucht
