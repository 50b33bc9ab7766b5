# Model-labelled: written from knowledge of the language, and widened with the prepositional
# constructions after a reading of the errors on the dev split. No test split was consulted.
# docs/lexicon.md explains each key.
light_verbs: machen haben treffen führen nehmen geben leisten stellen halten durchführen vornehmen begehen
  erleiden üben ausüben unternehmen abgeben spielen erheben erteilen erhalten bekommen finden erfahren
  treiben betreiben abhalten verüben fassen fällen ziehen tragen stehen genießen hegen ablegen einlegen
  erstatten tätigen vollziehen anstellen ausführen erbringen unterziehen ergreifen verrichten empfinden
  leiden aussprechen tun
usually:
  machen: abstecher analyse andeutung angabe angebot ankündigung anmerkung anspielung anstrengung auf+jagd
    auf+reise ausbildung ausflug aussage bemerkung beobachtung besorgung besuch bewegung durchsage entdeckung
    erfahrung erfindung experiment fahrt falschaussage fehler feststellung fortschritt gebrauch gegenvorschlag
    geste geständnis heiratsantrag kompliment mitteilung nickerchen pause probefahrt prognose radtour
    rast rundfahrt rundgang scherz spaziergang spaziergänge sprung test therapie tour umfrage unterscheidung
    untersuchung urlaub verbesserungsvorschlag verbeugung vergleich versprechen versprechung versuch vorhaltung
    vorhersage vorschlag vorwurf wanderung weltreise werbung zugeständnis zusage änderung äußerung übung
  haben: absicht angst auftritt auswirkung bedenken befürchtung defensivproblem einfluss einflußmöglichkeit
    entscheidungsbefugnis erfolg evokationsrecht furcht gespräch glaubwürdigkeitsproblem hoffnung interesse
    interventionsmöglichkeit konsultationsrecht kontakt kontrollbefugniß kooperationsmöglichkeit marketingproblem
    marktproblem mitentscheidungsrecht mitleid multiplikatoreffekt regelungsbefugnisse rentenanspruch
    respekt riesen-chance rückwirkung schlüsselrolle schmerz sehnsucht streit unfall unterredung vermutung
    vertrauen wirkung wunsch zukunftschance zweifel
  treffen: abkommen abmachung absprache abwägung annahme anordnung aussage auswahl beschluss beschluß
    einschätzung einzelentscheidung entscheid entscheidung entschluss entschluß fehlentscheidung festlegung
    feststellung grundsatzentscheidung kaufentscheidung maßnahme personalentscheidung prognose regelung
    schutzmaßnahm schutzmaßnahme sicherheitsvorkehrung untersagungsentscheidung unterscheidung verabredung
    vereinbarung verfügung vorauswahl vorbereitung vorentscheidung vorhersage vorkehrung vorsichtsmaßnahme
    vorsorge wahl übereinkommen übereinkunft
  führen: aufsicht auseinandersetzung aussprache beweis bezugsgespräch debatte dialog diskussion einzelgespräch
    ermittlung feldzug friedensverhandlung gedankenaustausch gespräch interview kampagne kampf koalitionsverhandlung
    korrespondenz krieg leben nachweis prozess prozeß rechtsstreit regie selbstgespräch sondierungsgespräch
    streit streitgespräch tarifverhandlung telefonat telefongespräch unterhaltung unterredung verhandlung
    verhör wahlkampf
  nehmen: abschied anlauf bad bezug dusche einblick einfluss einfluß einsicht rache rücksicht stellung
  geben: anregung anweisung auskunft befehl einschätzung einverständnis einwilligung empfehlung entwarnung
    erklärung erlaubnis hilfestellung hinweis interview konzert kuss ohrfeige rat ratschlag rückmeldung
    stoß teilantwort tipp tritt unterricht unterstützung versprechen zusage zusicherung zustimmung
  leisten: abbitte amtseid amtshilfe anzahlung arbeit aufklärungsarbeit beihilfe beistand beitrag dienst
    eid entwicklungshilfe entwicklungszusammenarbeit gegenwehr hilfe hilfestellung kleinarbeit meineid
    militärdienst nothilfe pionierarbeit rechtshilfe schwerstarbeit schwur sterbehilfe unterschrift unterstützung
    verzicht vorarbeit vorauszahlung wehrdienst widerstand zahlung zivildienst zwangsarbeit überzeugungsarbeit
  stellen: anforderung anfrage antrag asylantrag bauantrag beweisantrag diagnose eilantrag forderung gegenfrage
    gesuch insolvenzantrag nachfrage prognose rückfrage strafantrag strafanzeige zusatzfrage zwischenfrage
  halten: ansprache ausschau einzug festrede grabrede laudatio mittagsschlaf plädoyer predigt präsentation
    rede referat rückschau rücksprache trauerrede vorlesung vortrag wache winterschlaf
  durchführen: analyse aussprache befragung behandlung beobachtungsmission berechnung betriebsverlagerunge
    debatte durchsuchung eingriff erhebung ermittlung experiment harmonisierung informationsmaßnahm inspektion
    interview konsultationsverfahren kontrolle meinungsaustausch messung operation prüfung razzia reparatur
    risikoanalyse sanierung screening studie test transfer umfrage untersuchung vergemeinschaftung verrechnung
    versuch vorschriftenänderung wartung wassertransfer wirtschaftsblockade zählung überprüfung
  vornehmen: abbau abgrenzung abtreibung abwägung analyse angleichung anpassung auswahl auswertung berechnung
    beurteilung bewertung durchsuchung eingriff einschätzung einteilung eintragung ergänzung gesamtbewertung
    harmonisierung kontrolle koordinierung korrektur kürzung messung operation paradigmenwechsel prüfung
    reparatur umbau umstellung unterscheidung untersuchung verbesserung vergleich verhaftung veränderung
    wechsel zahlung zuordnung änderung überprüfung übertragung
  begehen: anschlag betrug delikt diebstahl ehebruch einbruch fahrerflucht fehler foul gewalttat gräueltat
    handlung irrtum kriegsverbrechen körperverletzung menschenrechtsverletzung mord ordnungswidrigkeit
    raub raubüberfall selbstmord steuerbetrug steuerhinterziehung straftat suizid sünde tat totschlag
    unfallflucht verbrechen verrat verstoß vertragsbruch völkermord überfall
  erleiden: anfall bruch einbuße fehlgeburt gehirnerschütterung herzinfarkt herzstillstand infarkt kopfverletzung
    nervenzusammenbruch niederlage prellung rauchvergiftung rückfall rückschlag schaden schlaganfall schnittverletzung
    schock unfall unglücksfäll verbrennung verletzung verlust zusammenbruch
  üben: kritik nachsicht rache selbstkritik vergeltung verrat verzicht zurückhaltung
  ausüben: druck einfluss einfluß gewalt herrschaft kontrolle macht tätigkeit wirkung zwang
  unternehmen: anstrengung ausflug exkursion expedition fahrt fluchtversuch reise rettungsversuch selbstmordversuch
    spaziergang tour versuch vorstoß wanderung
  abgeben: angebot bekenntnis beurteilung bewertung einschätzung empfehlung erklärung kommentar prognose
    regierungserklärung schuss schuß schätzung statement stellungnahme stimmerklärung urteil versprechen
    warnschuss werturteil zusage zuverlässigkeitserklärung
  spielen: rolle schlüsselrolle
  erheben: anklage anschuldigung anspruch beschwerde einspruch einwand forderung klage protest vorwurf
    widerspruch
  erteilen: absage anweisung auftrag auskunft befehl erlaubnis genehmigung rat ratschlag rüge unterricht
    weisung zustimmung
  erhalten: hilfe unterstützung
  finden: anerkennung anwendung beachtung berücksichtigung erwähnung verbreitung verwendung zustimmung
  erfahren: aufwertung veränderung würdigung änderung
  treiben: handel missbrauch mißbrauch sport
  betreiben: aufklärung forschung handel propaganda spionage wahlkampf werbung
  abhalten: pressekonferenz sitzung treffen versammlung
  verüben: angriff anschlag attentat bombenanschlag brandanschlag diebstahl einbruch handlung massaker
    mord raubüberfall staatsstreich straftat tat terroranschlag verbrechen überfall
  fassen: beschluss beschluß entschluss entschluß plan vorsatz
  fällen: beschluss einzelentscheidung entscheid entscheidung urteil
  ziehen: bilanz fazit folgerung resümee schluss schlussfolgerung vergleich
  tragen: mitschuld mitverantwortung schuld verantwortung
  hegen: absicht befürchtung groll hoffnung misstrauen verdacht wunsch zweifel
  ablegen: amtseid beichte bekenntnis eid gelübde geständnis prüfung schwur
  einlegen: berufung beschwerde einspruch pause protest revision veto widerspruch
  erstatten: anzeige bericht meldung strafanzeige
  tätigen: anruf aussage einkauf investition kauf zahlung überweisung
  vollziehen: kurswechsel wandel wechsel
  anstellen: berechnung betrachtung ermittlung nachforschung reflexion spekulation untersuchung vergleich
    vermutung überlegung
  erbringen: beweis leistung nachweis
  ergreifen: flucht gegenmaßnahme maßnahme
  verrichten: arbeit dienst gebet
  abstatten: antrittsbesuch besuch gegenbesuch staatsbesuch
  werfen: blick
  versetzen: schlag stoß tritt
  schenken: aufmerksamkeit beachtung
  unterbreiten: angebot vorschlag
  anzustellen: überlegung
pairs:
  machen: abitur abschluss abstrich abtreibung annahme anpassung anruf ansage anzahlung anzeige auf+suche
    auflage aufnahme aufwartung aufzeichnung ausführung ausgabe ausnahme befragung behandlung bekanntschaft
    berechnung berufsausbildung besichtigung bestandsaufnahme bestellung bruchlandung buchung bummel chemotherapie
    denkfehler dienst dienstreise diät drehung dummheit eingabe eingeständnis einkauf einschränkung eintrag
    einwand einzahlung entwicklung entzug ergänzung examen exkursion ferien fortbildung fund führung gedanke
    geschenk geschäft gewinn gymnastik handbewegung handstand hausaufgabe hoffnung illusion interview
    inventur investition karriere kehrtwende knicks kniebeuge kompromiss kontrolle kopfstand korrektur
    kreuzfahrt kur kurs lehre liebeserklärung liegestütz massage meldung messung mittagspause mittagsschlaf
    mühe neuanfang notiz notlandung offerte operation optionsgeschaft party picknick plan planung politik
    praktikum probe profit propaganda präsentation prüfung psychotherapie rechenfehler recherche reklame
    reparatur reservierung rückschritt rückzieher salto schenkung schläfchen schritt schulabschluss schulung
    schwangerschaftstest schätzung skizze sorge spende sport stadtrundfahrt start stichprobe studie studium
    tausch training umschulung umweg verlust volontariat voraussage vorbehalt vorbereitung vorführung
    vorgabe vorstellung wahlkampf weiterbildung wendung wette witz yoga zahlung zeichnung zeitreise zivildienst
    zwischenstopp überstunde überweisung
  haben: abneigung abscheu achtung affäre ahnung albtraum allergie ambition anfall angewohnheit anlass
    anliegen anrecht ansehen ansicht anspruch anteil appetit asthma atemnot aufenthalt auffassung aufgabe
    auftrag ausbildung ausdauer ausdehnung auseinandersetzung aussicht aussprache ausstrahlung autounfall
    bauchschmerz bedarf bedeutung bedürfnis befugnis begabung begegnung behinderung berechtigung beschwerde
    besprechung bestreben bestrebung bewusstsein beziehung bezug bitte bluthochdruck blutung chance courage
    debüt defizit depression diabetes dienst diskussion dreistigkeit durchfall durst effekt ehrfurcht
    ehrgeiz einblick eindruck einfall einsicht einstellung einwand empfindung entzündung erbarmen erfahrung
    erinnerung erkrankung erkältung erlaubnis erlebnis erwartung fehlgeburt fieber flugangst freiheit
    freude funktion fähigkeit gedanke geduld gefühl gelegenheit geltung genehmigung geschlechtsverkehr
    gespür gewissensbiss gewissheit gewißheit gewohnheit glaube grippe gültigkeit halluzination halsschmerz
    haltung handlungsbedarf hang hass heimweh hemmung herzinfarkt hilfsbedarf hunger husten höhenangst
    idee infarkt infektion kenntnis kollektivrechtsverständnis kompetenz konflikt konsequenz kopfschmerz
    krach kraft krampf krankheit krebs kummer langeweile legitimation leitung liebeskummer lungenentzündung
    lust macht mandat mangel meinung meinungsaustausch meinungsverschiedenheit migräne misserfolg mitgefühl
    mitspracherecht motiv mut möglichkeit mühe nachholbedarf nachsicht nebenwirkung neigung nervenzusammenbruch
    not nutzen oberaufsicht operation orgasmus panik panne pause pflicht pilotfunktion plan potential
    potenzial premiere priorität problem prüfung recht rechtsanspruch rechtsverständnis relevanz rolle
    ruf rückenschmerz rückfall rückhalt rückstand scheu schlaganfall schnupfen schuld schuldgefühl schwierigkeit
    schwäche selbstvertrauen sex sichtweise sitzung skrupel sorge spaß stimmrecht stress störung sympathie
    symptom talent tendenz todesangst training traum treffen umgang unterhaltung unterricht unterstützung
    uraufführung verabredung verantwortung verbindung vergnügen verhältnis verlangen verlauf verletzung
    verlust verpflichtung verspätung verständnis vertrauenskrise vetorecht vision vollmacht vorbehalt
    vorbildfunktion vorhaben vorkenntnis vorliebe vorrang vorsitz vorsprung vorstellung vorsätz vorurteil
    waffenerfahrung wahlrecht wille wissen wut zahnschmerz zugang zugriff zulauf zusammenbruch zustimmung
    zuständigkeit zutritt zuversicht ähnlichkeit ärger überblick überzeugung
  treffen: abgrenzung bestimmung bewertung einigung einteilung schutzvorkehrung sonderregelung voraussage
    zuordnung
  führen: angriff angriffskrieg asylverfahren austausch befehl beratung beschwerde beziehung briefwechsel
    bürgerkrieg dasein diskurs disput doppelleben ehe eigenleben existenz gefecht klage kommando konsultation
    machtkampf oberaufsicht politik schattendasein schlag untersuchung verfahren vorsitz vorstellungsgespräch
  nehmen: anfang anstoß anteil aufschwung auszeit behandlung ende entwicklung maß notiz schaden schluck
    unterricht urlaub verlauf wendung zuflucht
  geben: alarm anleitung anordnung aufschluss ausblick autogrammstunde bankett begründung benefizkonzert
    bericht bescheid beschreibung bestätigung beurteilung bewertung comeback darstellung debüt definition
    ehrenwort einführung empfang erläuterung feedback freigabe garantie gastspiel genehmigung gewähr hilfe
    information instruktion interpretation klaps kommando kurs lob mühe nachhilfe pressekonferenz prognose
    rechenschaft rückblick rückendeckung schilderung schlag schubs segen signal spritze starthilfe startsignal
    stellungnahme umarmung versicherung vorstellung vorzug warnung weisung wink zeichen zeugnis zusammenfassung
    zusatzinformation überblick
  leisten: ausbildungsstunde ausgleichszahlung bereitschaftsdienst buße bürgschaft einsatz entschädigung
    ersatz finanzhilfe geburtshilfe gehorsam gewähr kriegsdienst mehrarbeit militärhilfe nachzahlung rückzahlung
    schadenersatz schadensersatz schützenhilfe soforthilfe sozialarbeit spende treueeid wiedergutmachung
    überstunde
  stellen: anspruch aufgabe aufnahmeantrag auslieferungsantrag bedingung bitte förderantrag misstrauensantrag
    schadenersatzforderung ultimatum vertrauensfrage änderungsantrag
  halten: abstand andacht aussprache distanz diät gottesdienst konferenz kontakt mahnwache messe monolog
    rast rat seminar sitzung unterricht versammlung zwiesprache
  durchführen: abschiebung abstimmung abtreibung aktion aktualisierung amputation angriff anhörung anpassung
    arbeit ausgrabung ausschreibung auswertung autopsie begehung begutachtung beratung besichtigung bestandsaufnahme
    bestrahlung bewertung biopsie blutuntersuchung demonstration desinfektion einsatz entwicklungsprogramm
    erprobung erweiterung evakuierung evaluierung exkursion expedition fahrt festnahme flug forschung
    hausdurchsuchung hinrichtung impfung initiative installation inventur kampagne konferenz konsultation
    luftangriff manöver maßnahme meeting modernisierung neuwahl obduktion offensive probelauf projekt
    recherche referendum reform regierungskonferenz reinigung renovierung restaurierung räumung schulung
    seminar simulation sitzung sondergipfel sprengung stichprobe suche tagung testlauf therapie training
    transaktion transplantation transport treffen turnier umbau umstellung umstrukturierung veranstaltung
    verfahren vergleich verhör vermessung vernehmung versammlung versteigerung volksabstimmung volkszählung
    wahl wettbewerb workshop änderung übung
  vornehmen: abschreibung aktualisierung amputation aufteilung austausch auswechslung auszahlung behandlung
    besichtigung bilanz buchung differenzierung ehrung einordnung einschränkung einstellung einstufung
    erhöhung ernennung erweiterung festnahme gewichtung handlung impfung installation investition klarstellung
    klassifizierung löschung neubewertung obduktion präzisierung registrierung rückstellung schätzung
    senkung streichung trauung trennung umbenennung umstrukturierung überweisung
  begehen: attentat bankraub brandstiftung denkfehler doppelmord dummheit fauxpas fälschung hochverrat
    ladendiebstahl massaker pflichtverletzung raubmord rechtsbruch regelverstoß sachbeschädigung tabubruch
    ungerechtigkeit unrecht urkundenfälschung vergewaltigung verletzung wahlbetrug wortbruch
  erleiden: beinbruch demütigung einbruch fraktur gewalt hirnblutung knochenbruch kollaps kreislaufkollaps
    kreuzbandriss misshandlung motorschaden nachteil platzwunde qual rippenbruch schicksalsschlag schlappe
    schmerz schnittwunde schussverletzung schwächeanfall schädelbruch tod totalschaden trauma unrecht
    verfolgung vergiftung wahlniederlage wertverlust wunde
  üben: druck einfluss geduld gerechtigkeit rücksicht selbstjustiz solidarität toleranz vorsicht
  ausüben: amt anziehung anziehungskraft aufsicht befugnis beruf blockade faszination funktion kontrollbefugnis
    mandat recht reiz sport stimmrecht wahlrecht zensur
  unternehmen: aktion angriff anlauf bemühung feldzug flug initiative schritt streifzug
  abgeben: absichtserklärung begründung einverständniserklärung garantie gebot gefälligkeitsgutacht gutachten
    meinung stimme tipp verpflichtung voraussage vorhersage votum wertung willenserklärung zusicherung
  spielen: hauptrolle nebenrolle streich vorreiterrolle
  erheben: bedenken beschuldigung einwendung
  erteilen: abfuhr absolution aufenthaltserlaubnis auflage baugenehmigung bewilligung einverständnis einwilligung
    entlastung ermächtigung freigabe hausverbot lektion platzverweis segen tadel verbot verwarnung verweis
    zulassung zuschlag
  erhalten: abmahnung absage anerkennung angebot anruf antwort anweisung applaus aufmerksamkeit auftrag
    ausbildung auskunft befehl behandlung beifall benachrichtigung beratung bestätigung besuch betreuung
    bewilligung chemotherapie drohung einladung empfehlung entschädigung erlaubnis erstattung finanzhilfe
    förderung genehmigung hinweis impfung injektion kritik kündigung lob mahnung mitteilung morddrohung
    nachricht nominierung pflege rat rückmeldung schulung schutz spende strafe therapie transfusion unterricht
    verwarnung warnung zahlung zulassung zusage zuschuss zuspruch zustimmung
  bekommen: absage anerkennung anfall angebot anruf antwort anweisung applaus auftrag auskunft befehl
    behandlung beifall besuch einladung entwicklungshilfe erlaubnis genehmigung hilfe hinweis kritik kuss
    lob massage ohrfeige rat rückmeldung schlag spritze strafe tritt unterricht unterstützung zusage zustimmung
  finden: absatz abschluss akzeptanz aufmerksamkeit aufnahme ausdruck beifall bestätigung billigung einsatz
    erfüllung fortsetzung gefallen interesse nachahmung resonanz umsetzung unterstützung verständnis würdigung
    zuspruch
  erfahren: ablehnung anerkennung aufmerksamkeit aufschwung beachtung behandlung diskriminierung entwicklung
    erweiterung förderung gewalt kritik leid neubelebung steigerung unterstützung verbesserung verbreitung
    wandel weiterentwicklung wertschätzung
  erleben: aufschwung blüte boom comeback enttäuschung krise niedergang niederlage premiere renaissance
    uraufführung wandel
  treiben: aufwand gymnastik politik raubbau spott studie unfug
  betreiben: ackerbau analyse aufwand bergbau fischerei landwirtschaft landwirtschaftspolitik lobbyarbeit
    missbrauch politik prävention recycling schadensbegrenzung sport stadtpolitik strukturpolitik studie
    ursachenforschung viehzucht vorsorge öffentlichkeitsarbeit
  abhalten: abstimmung anhörung beratung besprechung demonstration feier gipfel gottesdienst konferenz
    kongress kundgebung mahnwache manöver neuwahl parteitag prüfung referendum seminar tagung training
    volksabstimmung wahl zeremonie übung
  verüben: gewalttat gräueltat sabotage selbstmord
  fassen: gedanke
  fällen: schiedsspruch todesurteil
  ziehen: gewinn lehre nutzen vorteil zwischenbilanz
  tragen: bedenken haftung hauptverantwortung risiko sorge
  stehen: im+austausch im+dialog im+dienst im+einklang im+einsatz im+gegensatz im+kampf im+kontrast im+ruf
    im+verdacht im+wettbewerb im+widerspruch im+zusammenhang in+abhängigkeit in+beziehung in+briefwechsel
    in+konflikt in+konkurrenz in+kontakt in+korrespondenz in+kritik in+opposition in+pflicht in+verantwortung
    in+verbindung in+verhandlung in+verhältnis in+wechselwirkung unter+anklage unter+arrest unter+aufsicht
    unter+beobachtung unter+beschuss unter+denkmalschutz unter+druck unter+einfluss unter+hausarrest unter+herrschaft
    unter+kontrolle unter+leitung unter+quarantäne unter+schock unter+schutz unter+spannung unter+stress
    unter+verdacht unter+verwaltung unter+zeitdruck unter+zwang
  genießen: achtung anerkennung ansehen ausbildung beliebtheit erziehung freiheit immunität popularität
    priorität privileg recht respekt ruf rückhalt schutz sympathie unterstützung vertrauen vorrang vorteil
    wertschätzung
  hegen: abneigung ambition bedenken bewunderung erwartung gefühl hass plan sympathie traum vermutung
  ablegen: abitur examen gelöbnis rechenschaft versprechen zeugnis
  einlegen: halt rast schweigeminute sprint spurt stopp zwischenstopp
  erstatten: gutachten
  tätigen: abschluss anschaffung ausgabe bestellung buchung geschäft transaktion verkauf äußerung
  vollziehen: beitritt bruch entwicklung handlung hinrichtung kehrtwende ritual schritt taufe trauung
    trennung umsetzung wende übergang
  anstellen: beobachtung mutmaßung recherche versuch
  ausführen: aktion angriff anschlag arbeit aufgabe berechnung bewegung freistoß funktion handlung mission
    operation reparatur schlag sprung transaktion tätigkeit übung
  erbringen: beitrag dienst dienstleistung gegenleistung opfer zahlung
  unterziehen: analyse behandlung bewertung chemotherapie eingriff kontrolle kritik kur operation prüfung
    revision sanierung test therapie untersuchung verhör überprüfung
  ergreifen: initiative schritt schutzmaßnahme vorsichtsmaßnahme
  verrichten: aufgabe tätigkeit
  empfinden: angst dankbarkeit ekel erleichterung freude furcht genugtuung hass hochachtung liebe mitgefühl
    mitleid neid respekt reue scham schmerz stolz sympathie trauer unbehagen wut zuneigung
  verspüren: angst bedürfnis drang durst erleichterung hunger lust schmerz sehnsucht wunsch
  leiden: an+allergie an+alzheimer an+asthma an+atemnot an+bluthochdruck an+demenz an+depression an+diabetes
    an+entzündung an+epilepsie an+erkrankung an+infektion an+krankheit an+krebs an+leukämie an+mangel
    an+migräne an+schizophrenie an+schlaflosigkeit an+schmerz an+schwäche an+störung an+syndrom an+tuberkulose
    an+unterernährung an+verletzung an+übergewicht durst not qual unter+allergie unter+angst unter+armut
    unter+atemnot unter+beschwerde unter+depression unter+einsamkeit unter+erkrankung unter+hunger unter+kopfschmerz
    unter+krankheit unter+mangel unter+migräne unter+problem unter+rückenschmerz unter+schlaflosigkeit
    unter+schlafstörung unter+schmerz unter+stress unter+störung unter+symptom unter+übelkeit
  aussprechen: anerkennung beileid dank drohung einladung empfehlung entschuldigung glückwunsch kündigung
    lob rüge verbot verwarnung warnung
  tun: arbeit ausspruch blick buße dienst gefallen pflicht schritt schwur seufzer sprung unrecht äußerung
  abstatten: dank
  werfen: seitenblick
  zuwerfen: blick lächeln
  versetzen: hieb ohrfeige stich
  schenken: blick glaube lächeln vertrauen
  zollen: anerkennung beifall dank lob respekt
  spenden: applaus beifall lob segen trost
  schließen: abkommen bündnis ehe freihandelsabkommen kompromiss kompromiß pakt steuerabkommen vereinbarung
    vergleich vertrag übereinkommen
  abschließen: abkommen geschäft vereinbarung vertrag wette
  eingehen: kompromiss kompromiß risiko verpflichtung wagnis wette
  austragen: duell kampf konflikt rennen spiel streit wettkampf
  bestreiten: kampf länderspiel partie rennen spiel wettkampf
  absolvieren: auftritt ausbildung besuch lehre praktikum prüfung spiel studium training wehrdienst
  besitzen: bedeutung befugnis einfluss erfahrung fähigkeit grundrecht grundwissen gültigkeit initiativrecht
    kenntnis kompetenz kontrollbefugnis macht menschenrecht mut recht talent urheberrecht wirkung wissen
    zuständigkeit
  verfolgen: absicht interesse plan politik strategie ziel zweck
  vertreten: ansicht auffassung meinung position standpunkt these
  einreichen: antrag beschwerde klage
  pflegen: austausch beziehung freundschaft kontakt umgang
  unterhalten: beziehung kontakt verbindung verhältnis
  liefern: begründung beitrag beweis duell erklärung gefecht kampf nachweis schlacht
  erweisen: dienst ehre gefallen respekt
  gewähren: beistand hilfe schutz unterstützung
  bringen: leistung opfer
  ausstoßen: drohung fluch schrei seufzer
  davontragen: schaden sieg verletzung
  aufstellen: behauptung berechnung diagnose forderung hypothese vermutung
  begeben: auf+flucht auf+reise auf+spurensuche auf+suche auf+wanderschaft in+behandlung
  befinden: auf+flucht auf+reise auf+rückzug auf+suche auf+tournee auf+vormarsch im+anflug im+aufbau im+aufschwung
    im+bau im+besitz im+einsatz im+exil im+gespräch im+irrtum im+konflikt im+krieg im+niedergang im+ruhestand
    im+rückgang im+streik im+umbau im+umbruch im+urlaub im+wandel im+widerspruch in+auflösung in+ausbildung
    in+behandlung in+betrieb in+bewegung in+entwicklung in+gefahr in+gefangenschaft in+haft in+krise in+not
    in+planung in+schwierigkeit in+untersuchungshaft in+verhandlung in+vorbereitung in+übereinstimmung
    unter+kontrolle
  aufweisen: defizit mangel symptom tendenz verletzung wachstum ähnlichkeit
  durchlaufen: ausbildung entwicklung prüfung veränderung wandel
  durchmachen: entwicklung krankheit krise veränderung wandlung
  zuziehen: bruch erkältung infektion prellung verletzung zerrung
  veranstalten: demonstration feier konferenz konzert tagung turnier umfrage wettbewerb
  kommen: besuch
  gehen: angriff auf+entdeckungsreise auf+expedition auf+fahrt auf+jagd auf+kreuzfahrt auf+reise auf+streife
    auf+suche auf+tour auf+tournee auf+wanderschaft auf+weltreise in+urlaub streik verhandlung
  liegen: im+koma im+krieg im+rückstand im+schlaf im+sterben im+streit im+wettstreit in+fehde in+führung
  laufen: gefahr
  antreten: beweis dienst flucht heimreise nachfolge reise rückreise rückzug
  sein: überzeugung
  verfügen: über+ausbildung über+befugnis über+beziehung über+einfluss über+erfahrung über+fähigkeit über+kenntnis
    über+kompetenz über+kontakt über+macht über+möglichkeit über+qualifikation über+recht über+talent
    über+wissen über+zugang
  leben: im+exil in+angst in+armut in+furcht in+isolation in+scheidung in+trennung
  schweben: in+gefahr in+lebensgefahr
  stecken: in+krise in+not in+schwierigkeit
  sitzen: in+haft in+untersuchungshaft
  stoßen: auf+ablehnung auf+interesse auf+kritik auf+resonanz auf+skepsis auf+unverständnis auf+widerstand
    auf+zustimmung
  erzielen: erfolg fortschritt
sometimes:
  machen: abschlussprüfung abschluß aktion anfrage anlauf ansatz anschaffung antrag attacke aufnahmeprüfung
    aufstand aufwand ausbruch ausfahrt auslandssemester austausch auswertung befund beitrag bemühung bergtour
    bericht beurteilung bewertung deal einbruch eingriff einleitung einschätzung einteilung einwurf enthüllung
    entwicklungspolitik entziehungskur erhebung erklärung erkundung expedition fehlstart fluchtversuch
    flug foul gegenangebot gegenbesuch hausbesuch hilfsmaßnahme hochtour hochzeitsreise inspektion kalkulation
    kampagne konkurrenz konzession kraftakt krafttraining landung lauf leistung luftsprung marsch nachforschung
    neustart probelauf protest reform revision ritt rundflug rundreise schnitt schwenk selbstversuch sprachkurs
    sprint spritztour stopp streifzug tauchgang testfahrt tournee umbau umzug verabredung verbesserung
    vertrag veränderung visite vorschrift vorstoß wandlung zusammenfassung zusicherung zwischenbemerkung
    zählung überlegung überprüfung
  haben: abkommen abschluss abstand affinität anerkennung anlaß anschein anschluss anziehungskraft argument
    aufsicht auskommen ausrichtung aussehen austausch autorität bedrängnis begeisterung begriff bekanntheit
    bekanntheitsgrad belastung beratung berührung beschäftigung besuch beteiligung bindung bonität charakter
    dauer debatte dimension disput druck duell durchblick durchbruch ehe ehre eigenleben einbruch einfluß
    einflußnahme einigung einkommen einnahme einsatz einsehen engpass entwicklung erkenntnis erklärung
    ermessen ermessensspielraum existenzangst forderung freundschaft führung garantie geschick geschmack
    geschwindigkeit gewicht gewinn gewähr handhabe handlungsspielraum herrschaft hilfe immunität intention
    interview kampf kapazität kenntnisstand konsultation kooperationsabkomme krieg krise kritik laune
    lebensdauer leidenschaft liebe misstrauen mitschuld mitsprache mitverantwortung modellcharakter monopol
    motivation nachfrage nachwirkung niederlage option perspektive pleite popularität position privileg
    präferenz präsidentschaft qualifikation reaktion rechtskraft rechtssicherheit rechtsstatus rechtsunsicherheit
    reiz risiko rückschlag schaden schock schutz selbstbestimmung sicherheit sicht spass spiel spielraum
    stadtrecht standpunkt start status stellenwert strategie streß sturz telefonat tradition tätigkeit
    umsatz unglück unrecht unstimmigkeit unterstützungsbedarf ursache verbot verdienst vereinbarung verhandlung
    verkehrsunfall verstand verwendung verzögerung vorahnung vorsatz wachstum wassermangel wettkampf widerwille
    zusage zusammenhang zusammenstoß überlegung
  geben: absage andeutung ankündigung applaus aufklärung aufschluß auftritt aussage beifall beihilfe beistand
    bekenntnis belehrung beratung beweis bewilligung botschaft darbietung demonstration denkanstoß diagnose
    einweisung entschädigung ermahnung ermächtigung gegenrede gelöbnis hieb impuls kommentar kritik kuß
    lektion lesung mitteilung nachweis order orientierungshilfe rapport rechtfertigung rechtsgarantie
    referenz rückhalt schulung schuss schwur seminar sprachunterricht statement subvention training trost
    urteil vertrauensvorschuß vertrauensvotum verwarnung vollmacht vorgabe vorinformation vorrang vorschau
    vortrag vorwarnung workshop zuschlag zuspruch
  treffen: arrangement aufteilung ausnahmeregelung bestandsaufnahme beurteilung differenzierung disposition
    einordnung einstufung gegenmaßnahme klarstellung neuregelung richtungsentscheidung schlussfolgerung
    sicherheitsmaßnahme urteil vorbereitungsmaßnahme vorverurteilung wertung zielvereinbarung zusage übergangsregelung
  führen: abwehrkampf arbeitskampf attacke befragung beweisführung duell ehekrieg fachgespräch fehde fernbeziehung
    gegenangriff gegenschlag grundsatzdiskussion handelskrieg hieb kontroverse konversation kreuzzug krisengespräch
    messung nachforschung offensive partnerschaft preiskampf recherche schriftverkehr schriftwechsel stoß
    verkaufsgespräch vernehmung vertragsverhandlung vier-augen-gespräch vorgespräch wettbewerb wortgefecht
    zweikampf zwiegespräch
  nehmen: aufenthalt aufstellung ausgang fortgang fühlung initiative nachhilfe regress rückgriff rücksprache
    sonnenbad vollbad zugriff
  leisten: abwehrarbeit aufbauarbeit aufbauhilfe aufklärung basisarbeit beratung betreuung detailarbeit
    einlage entschädigungszahlung ersatzdienst fürbitte gefolgschaft gelöbnis gelübde grundwehrdienst
    handarbeit integrationsarbeit jugendarbeit kärrnerarbeit lobbyarbeit maßarbeit mitarbeit mithilfe
    nachbarschaftshilfe nachhilfe offenbarungseid pflege präventionsarbeit reparation sonderzahlung starthilfe
    sühne unterhalt vorleistung zuarbeit zuschuss zuzahlung öffentlichkeitsarbeit
  stellen: abänderungsantrag anzeige ausreiseantrag befangenheitsantrag dringlichkeitsantrag entschließungsantrag
    ersuchen fangfrage fehldiagnose gegenantrag gegenforderung gnadengesuch haftantrag konkursantrag lohnforderung
    nachforderung rentenantrag rücktrittsgesuch verbotsantrag verständnisfrage ziel
  halten: abschiedsrede abstimmung antrittsrede antrittsvorlesung dankesrede debatte eröffnungsrede festansprache
    festvortrag gastvortrag gedenkrede gericht grundsatzrede hochzeit kurs lesung lobrede moralpredigt
    nachlese nachtwache neujahrsansprache nickerchen pressekonferenz rückblick schlussplädoyer schläfchen
    siesta standpauke totenwache umschau wahlkampfrede
  durchführen: abfrage abgleich ausbau ausbildung auswahl bau bauarbeit baumaßnahme beobachtung bergung
    bestellung blutentnahme diagnose einführung entnahme erkundung fahndung fortbildung gespräch instandsetzung
    kalibrierung korrektur landung lehrgang nachprüfung neubau planung politik probe programm rettung
    revision sammlung sanierungsarbeit schätzung sicherung streik umsetzung umzug unterricht verbesserung
    verhandlung verkauf verkehrskontrolle verlosung warnstreik wechsel zahlung zertifizierung überwachung
  vornehmen: abbuchung abgleich abrechnung abschätzung abstimmung abstrich abzug anmeldung aufstockung
    ausbau auslegung auslosung beschränkung besetzung bestandsaufnahme bestellung einschnitt einsparung
    einweihung entlassung entnahme erneuerung eröffnung festlegung gliederung hochrechnung interpretation
    konkretisierung modernisierung modifikation nachbesserung neuordnung planung reduzierung reform reinigung
    renovierung revision sanierung segnung siegerehrung sperrung taufe test umbesetzung umgestaltung umwandlung
    verlängerung verschiebung verteilung wartung wertung würdigung zählung überarbeitung übergabe
  begehen: amtsmissbrauch bluttat datendiebstahl eigentor einbruchdiebstahl fehltritt formfehler frevel
    geheimnisverrat gesetzesverstoß grausamkeit handspiel hausfriedensbruch indiskretion kardinalfehler
    landesverrat leichtsinn meineid missbrauch mordversuch plagiat rechtsverletzung rufmord sakrileg schandtat
    stockfehler terrorakt todsünde torheit unterschlagung untreue urheberrechtsverletzung verfehlung vergehen
    verkehrsverstoß übergriff
  erleiden: abfuhr armbruch attacke blessur blutung blutverlust bruchlandung bänderriss debakel defekt
    dämpfer enttäuschung erfrierung folter gehirnblutung herzanfall herzattacke hirnschlag hörsturz imageschaden
    infektion kursverlust martyrium muskelfaserriss panne pleite quetschung riss sachschaden schicksal
    schiffbruch schleudertrauma schädel-hirn-trauma schürfwunde stichverletzung stromschlag sturz unterkühlung
    verwundung verätzung zerrung
  unternehmen: abstecher attacke ausbruchsversuch ausfahrt ausritt bergtour besuch dienstreise forschungsreise
    gehversuch kreuzfahrt maßnahme offensive pilgerreise radtour rundfahrt rundgang rundreise studienreise
    suizidversuch vermittlungsversuch weltreise zeitreise
  abgeben: analyse aussage bericht diagnose ehrenerklärung feedback gelöbnis kaufempfehlung liebeserklärung
    meldung plädoyer rechenschaft salve torschuss unterlassungserklärung versicherung wette übernahmeangebot
  erteilen: abmahnung anordnung antwort ausnahmegenehmigung belehrung bescheid betriebserlaubnis empfehlung
    hinweis lehre lob mandat nachhilfe order startfreigabe vollmacht zusage
  erhalten: abfuhr arbeitserlaubnis auszeichnung beihilfe beistand belohnung bescheid bewertung ehrung
    einblick einführung einweisung entlastung erklärung erziehung feedback freigabe impuls kenntnis leistung
    priorität rückendeckung rüge schlag tipp vergünstigung verweis vorzug zugang zusicherung zuwendung
  bekommen: auszeichnung beratung bescheid bestätigung eindruck empfehlung entschädigung feedback förderung
    rückendeckung therapie tipp verwarnung warnung zulassung zuschuß zuspruch
  finden: anklang befriedigung echo eingang entsprechung erholung gehör gnade nachfrage niederschlag rückhalt
    trost verwirklichung vollendung wertschätzung widerhall widerspruch zulauf
  erfahren: anpassung anwendung ausbau ausweitung belebung bereicherung bestätigung ehrung einschränkung
    ergänzung erneuerung gewichtung hilfe korrektur neuerung solidarität stärkung umgestaltung umsetzung
    verschärfung wandlung widerstand wiederbelebung zuspruch zustimmung zuwachs zuwendung
  betreiben: abbau anbau ausbau datenanalyse eigenwerbung fischfang geldwäsche grundlagenforschung hetze
    imagepflege jagd klimaschutz marketing nachwuchsarbeit pflege planung raubbau recherche schmuggel
    selbstkritik sparpolitik tauschhandel training wettbewerb zucht übertragung
  üben: barmherzigkeit boykott disziplin enthaltsamkeit gewalt manöverkritik milde nächstenliebe protest
    treue widerstand zensur
  ausüben: aktivität dienst dominanz effekt einwirkung führung initiativrecht kritik nebentätigkeit präsidentschaft
    terror vetorecht überwachung
  verüben: amoklauf betrug brandstiftung delikt doppelmord gewalt gewaltakt mordanschlag raub sabotageakt
    selbstmordanschlag selbstmordattentat sprengstoffanschlag völkermord übergriff
  hegen: argwohn ehrgeiz gedanke interesse liebe neid respekt sehnsucht skepsis sorge vertrauen vorbehalt
    vorliebe vorurteil zuneigung
  einlegen: boxenstopp ehrenrunde endspurt gedenkminute klage rechtsmittel ruhepause sonderschicht verschnaufpause
    vollbremsung zwischenspurt
  tätigen: abhebung angabe anlage einzahlung erwerb spende telefonat transfer umsatz zukauf übernahme
  vollziehen: abkehr annäherung austritt fusion generationswechsel machtwechsel rücktritt schwenk strategiewechsel
    umbau umstellung veränderung wandlung wendung übernahme
  anstellen: analyse erhebung erkundigung erwägung experiment hochrechnung kalkulation prognose rechnung
    schätzung
  abhalten: gespräch hauptversammlung klausur krisensitzung mitgliederversammlung parlamentswahl probe
    sprechstunde trauerfeier unterricht verhandlung
  aussprechen: appell bitte glückwünsch kompliment kritik mahnung misstrauen tadel urteil vermutung vertrauen
    vertrauensvotum verurteilung vorwarnung wunsch
  richten: anfrage appell aufforderung aufmerksamkeit augenmerk bitte blick botschaft dank empfehlung
    frage solidaritätsbotschaft vorwurf warnung
  verpassen: faustschlag ohrfeige schlag tritt
  ablegen: abschlussprüfung gesellenprüfung meisterprüfung reifeprüfung staatsexamen treueeid
  ziehen: konsequenz parallele rückschluss schluß schlußfolgerung
  setzen: erwartung hoffnung schritt unterschrift vertrauen
  verfolgen: anliegen ansatz vorgehensweise zielsetzung
  besitzen: bezug dynamik gewicht monopol rückhalt stellenwert vertrauen vorstellung
  aufweisen: entwicklungspotential qualität tragweite unterschied vorteil wert
  liefern: analyse angabe antwort argument bericht bestätigung rechtsstreit redebeitrag
  erleben: wandlung wiedererstarken
  vertreten: haltung idee sichtweise vorstellung
  tun: leid
  abschließen: friedensabkommen steuerabkommen versicherung
  tragen: beweislast charakter
  gewähren: ausfuhrkredit entlastung entwicklungshilfe finanzhilfe subvention zustimmung
  aufstellen: bedingung definition plan
  erfüllen/wahrnehmen: aufgabe
  veranstalten: diskussion gipfeltreffen seminar treffen
  genießen: aufmerksamkeit vorzug
  einnehmen: haltung position standpunkt stellung
  eingehen: beziehung koalition
  bieten: garantie schutz
  beziehen: position stellung
  pflegen: zusammenarbeit
  zollen: hochachtung
  widmen: aufmerksamkeit
  zeigen: wirkung
  sagen: dank
  verhängen: sanktion
  absolvieren: schulung
  gehen: schritt
rarely:
  haben: abgeordneter abschluß adresse aktionsprogramm aktivität ale-fraktion alter alternative amt analyse
    anfang angebot anlagedauer anpassung anschluß ansprache ansteigen anstieg anstrich antwort arbeit
    arbeitsinstrument arbeitslosigkeit armut auskunft ausschußvorsitzenden ausstellung auto außenhaut
    ball bedingung beigeschmack beilegung beispiel beitrittskandidat beleuchtung bemerkung bericht beruf
    berufsgruppe beschäftigungsrat bestand bestimmung bestätigung beweis bild binnenmarkt bläsergruppe
    breite bruder chartas dank daten de-minimis-mitteilung definition dioxinskandal diskussionsgrundlage
    dopingfall dossier e-händler-zeichen eigenschaft einladung einrichtung einstimmigkeit einwohner empfehlung
    ende engstirnigkeit entscheidung entwicklungsstand erachten ereignis ergebnis erhöhung erreichung
    eur fahrt fahrzeugbestand fall familie farbe ferien fernbusverbindung finanzierung fischereipolitik
    fischereischein fischzüchter flitterwoch fläche form fortbestand frage frau freund gast geburtstag
    gedränge gegensatz geld gemeinsame gerichtshof gerichtswesen geschichte geschäftsordnung gesetzgebung
    gesicht gesprächspartner gewalt gleichgewicht gleichstellung glück golanhöhe golfstrom grenze grund
    grundlage grundlinie grundwert größe gut gültigkeitsdauer hafenstaatenkontroll handel haus haushaltskonsolidierung
    haushaltslinie herausforderung herr hintergrund hygieneanforderung höhe immobilie index information
    informationssystem inhalt initiative institution instrument jahr job justiz kader karte katastrophe
    kehrseite kind kohäsionspolitik komfort kommissar kompromiß kompromißentschließung konjunktur konzept
    koordinator kopf kosten kribbeln kunde lachse lackierung landwirtschaft lebensmittelpunkt länge lösung
    lücke marktanteil material maß mehrheit menschenrechtspolitik menschenrechtssituation minderheit minute
    mitarbeiter mitbürger mitglied mitgliedstaat mittel modell mutter nachricht nachteil name nationalismus
    natur natürliche niveau nummer obdachlosigkeit ort patentrezept pathetisch pech personal pfennig platz
    preis problematik produktionsbedingung programm projekt punkt qualität rahmenprogramm redner regel
    regelung regelwerk ressource restatement rettungsquot richtigkeit richtlinie richtung riesenpartie
    ruhe rüberheben rüstung schau schutzvorrichtung schwachstelle schwerpunkt schwester seegrenze seite
    sektor signal situation sitz sohn sponsor staatsoberhaupt stand statut stelle stellungnahme steuer
    stimme struktur stunde stärke stürm system systematik tag tanker termin thema titel tochter tor transfersystem
    trinkwasser tüv union unterstützer urlaub ursprung vater verbesserung verbraucherschutz verbündeter
    vergangenheit verkehrssicherheit verschmutzung version vertrag verwaltungsgremium veränderung vfl
    voraussetzung vorschlag vorteil wahl wahlperiode wehrordnung wert wettbewerb wettbewerbsgesetze wettbieten
    woche wochenende wohnsitz wohnung wort zauberstab zeit zeiteinteilung zertifikat zukunft zweck zweitjob
    änderungsantrag ölpest überschwemmung
  machen: abkommen abstimmung alkoholikercliqu anfang arbeit aufgabe ausschuß beeinträchtigung begriff
    bekämpfung beschlußfassung besonnenheit beteiligter bett bild bogen definition demokrat ding durchsetzung
    einfluß ende engagement entschließung erachten erfüllung erweiterung essen fachkenntnis fenster festival
    festung feuer film follow foto friedensabkommen frühstück gegenteil geld geschichte gesetzgebung gesicht
    gipfel glaubwürdigkeit haar halt haushaltsgeste herausforderung ho-ho-ho hälfte immigrant instrument
    interesse job kaffee katastrophe kenntnis kollegin kommission kompromißmöglichkeit konstruktion koordinierung
    kopie krach kreuz leben licht liste lärm materie maßnahme meister misere mode musik möglichkeit nichtfranzose
    niveau nutzung pfad pflege position programm prozent punkt ratspräsidentschaft rechnung recht rest
    sache satz schluss schuld schwäche spannung spiel staatsbürgerschaft standpunkt station straftatbestand
    system tee teil theater thema titel tor tragweite tür umsatz umsetzung union unsinn unterschied vermittlung
    verursacher verwendung video vorfall vorlagebeschluß vorteil wertzuwach wirtschaft wort zeichen zweifel
  geben: abgeordneter abstimmung abänderungsantrag adresse akteur aktivität akzeptanz alternative ambition
    analyse anfrage angebot angefang angriff anhaltspunkt anlage anlaß anmerkung annahmestelle ansatz
    anschauung ante-kontrollen anwendungsschwierigkeite anzeichen anzeigepflicht arbeit arbeitsgruppe
    arbeitsplatz argument art aspekt attribut auffassung aufregung aufstand aufzeichnung ausbildung ausnahme
    aussehen aussprache auswanderung bedarf bedenken bedrohung bedrohungsbild befrachter befreiungsmöglichkeit
    behauptung beihilfeentscheidunge beispiel beitrittskandidat beitrittsstatus bemerkung beobachter beobachtungsstelle
    bereich bereitschaft beschluß beschränkung beschuldigung beschäftigungsstrategie besitzstand besorgnis
    bestandteil bestimmung betrieb betrügereie bewahrung bewegung beziehung bezug bezugspunkt bild billigreed
    bombenexplosion branche bruch bundesstaat bürgerkriegsopfer datum debatte defizit delegation demokratie
    demokratie-fahrplan denkaufgabe dialog differenz diktatur dimension diskurs diskussion doktorande
    dossier echo eimer einigkeit einigung einleitung einstimmigkeit einstimmigkeitsprinzip einwand einzelheit
    element ende engagement enthusiasmus entscheidung entschließung entschuldigung entwicklung erachten
    ereignis erfahrung ergebnis erkenntnis ersatzstoff erwachen erwartung erweiterung eröffnungsgottesdienstdienst
    essen exemplar extraboge faktor fall farbe fassung fest finanzierungsanteil finanzierungsbedarf finanzierungsinstrumente
    finanzierungsvorhab fischer folgerecht fonds form fortschritt forum frage freilauf frieden führer
    gebot gegensatz geld gemeinschaftsrecht gemeinschaftsrichtlinie geprag gerücht geschwindigkeit gesellschaft
    gesetz gesichtspunkt gespräch gleichbehandlung gleichgewicht gleichstellung grauzone gremium grenze
    grund grundlage grundsatz haushaltslinie herangehensweise hindernis holunderblütensaft idee informationsfreiheit
    initiative inkohärenz inselregione instrument integration intensivierung interesse interimsrat justiz
    kandidatenlist katastrophe kategorie kennzeichnung kernproblem klage klausel koalitionsregierung kohärenz
    komitologiedebatte konflikt konsens kontrolleur kontroverse konvention kriterium kultur leben lebewesen
    letzter loch lösung lösungsmöglichkeit lücke mal mangel marktpotential maßnahme maßnahmenkomplex mehrheit
    mehrheitsentscheidung mehrwert meinung meinungsunterschied memorandum methode million minderheit minimum
    mitgliedstaat mittel mißtrauen mißverständniß mobilität modell motiv nachbarschaftsstreitigkeit nachfrageelastizität
    nachricht nachsteuerung name naturkatastrophe naturschwierigkeit negativliste nenner neue norm normalität
    note notstandsverfahr nullrisiko nummer nutzen option partnerschaftsmittel party patriotismus pest
    plan platz preis preiselastizität problem problembereich problembewußtsein problemfeld programm projekt
    protest provokateur prozeß präzedenzfall punkt putsch rahmen raum reaktion rechtsetzung rechtsgrundlage
    rechtsprechung rechtsrahmen rechtsraum rechtsunsicherheit rede referat regel regelung regierung regierungskonferenzen
    reichtum reihe revision richtlinie richtung ringen risiko rotation rufmord rückschritt sanktion schaffung
    schikan schlimmeres schlupfloch schnellwarnsystem schritt schuldige schutzmaßnahm schwerpunkt schwierigkeit
    seele sektor sichtweise sieg sinn situation solidarität sonderregelung staatsstreich stabilitätskonzept
    stadtpolitik standard standpunkt steuer steuerinspektor stimme strategie streit studie städteentwicklung
    symptom system tankerkatastroph tausend teilmärkte termin terroranschlag thema titel tote tradition
    transparenz umstand umstellung umweltkatastrophe unfall ungenauigkeit unglücke union unklarheit unterschied
    untersuchungsverfahren unzufriedenheit variation veranstaltung vereinbarung verfahren verfahrensantrag
    verfassung verhaltensmuster verhandlung verletzung vernetzung verordnung verpflichtung verstoß verstärkung
    versäumnis verteilung vertrag vertragsbestandteil verwertungsanlagen verzug verzögerung veränderung
    vielzahl vision voraussetzung vorbehalt vorfall vorhaben vorschaltgerät vorschlag vorschrift vorschußlorbeer
    vorsorge wachstum wahl wasser wettbewerbspolitik wettbewerbsrecht wettstreit widerspruch widerstand
    wille wirtschaftssystem woge wort wortmeldung zahlenmaterial zeit zeitplan zeitpunkt zerfall zersplitterung
    ziel zitronensaft zukunft zusammenarbeit zusammenhalt zusammenwirken zuverlässigkeitskriterie zweifel
    zögern änderung änderungsantrag ärger übereinkommen übergang übersetzungsdienst übersetzungsproblem
    übertragung
  nehmen: aktionsplan angst ankündigung anmerkung antwort anwalt arbeit aufgabe ausarbeitung ausführung
    auto bahn ball bedenken befrachter beispiel beitrag bekämpfung bereitschaft bericht bestimmung beurteilung
    bild bruttoinlandsprodukt bus chance droge entscheidung erklärung erneuerung ersuchen feststellung
    fischereiabkomme forderung form freiheit gefahr geisel geld gesundheitsfürsorge gute haltung handelsabkommen
    hoffnung kandidatenstatus katastrophe kompromiß kredit kultur kurve lauf leben lust mahlzeit mainstreaming
    maßnahme medikament menschenrechtsverletzung mitarbeit mitteilung modell mut möglichkeit name prinzip
    probe protest rechnungsprüfung recht reform ruf selbstbestimmung sicht spaß standpunkt straße tablette
    taxi treppe union verantwortung verfahren vergemeinschaftung vermittlung verordnung vorschlag weg
    wohnung zeit zimmer zug
  stellen: abgeordneter arbeit armutsbekämpfung aufrichtigkeit befugnis beitrag bereich bestehen bürgermeister
    bürgernähe dach datum effektivität effizienz element entscheidung fahrzeug falle fähigkeit gefahr
    geld glaubwürdigkeit grundpfeiler grundrecht herausforderung inhalt integrität internet kampf kandidat
    kavaliersdelikt kommissar konsultation landeshauptmann legalausnahme legitimität leitlinie lösung
    mannschaft material mehrheit menschenrecht minister mittel netz nutzen personal platz politik problem
    programm präsident qualität raum recht rechtstext regierung reihe rekord seite sinn situation spieler
    stand team thema tisch treue truppe täter uhr verantwortliche verhandlungsprozeß verteidigung vorschlag
    wecker weg wert wettbewerbskultur wunsch überlegung überzeugung
  halten: abwesenheit abänderungsantrag aktie anteil aufnahme aufwertung auseinandersetzung ausführung
    aussetzung beantwortung bedenken behauptung beitrag belastung bemerkung bericht bescheidenheit beschäftigungsdauer
    bestimmung beteiligung charta dezentralisierung dialog diskussion einschätzung einverständnis endergebnis
    entschließung entwicklungspartnerschaft erklärung erweiterung eurocorps fackel forderung frage frist
    führung gedanke gemeinschaft gespräch gleichgewicht grenze hand hinweis hund idee inflation information
    initiative instrument kategorie klasse kohärenz kollegin kooperation lage linie lösung maßnahme mehrheit
    niveau pferd plakat platz position preis problem programm projekt präsidentschaft punkt recht reform
    regelwerk rekord richtlinie rolle ruf rückgang sanktion schaffung schätzung sicherung standard strafmaßnahme
    summa taktik temperatur tempo thema tier titel tor transport umsetzung umweltfachleute union urteil
    vereinheitlichung verhandlung vernetzung verpflichtung verschärfung versprechen verteilungskriterie
    verwirklichung vorgehen vorgehensweise vorschlag vorsprung wert zeit zeitpunkt zeitraum zugang zusammenarbeit
    zustand zweck änderungsantrag übergangsfrist übergangsmaßnahme
  führen: absicht amt auto ball beratungsunternehm betrieb buch dringlichkeit einhaltung erfolg ergebnis
    erneuerungsbedarf ersetzung fahrzeug firma geschäft gruppe haus hotel hund initiative katastrophe
    klasse konto konzert lage land liste mannschaft name partei problem produkt regierung schiff schritt
    sieg straße synode szenarium tabelle team titel tod unfall unternehmen verein verlust verschüttung
    vorgang waffe weg wille ziel änderung
  treffen: absatz ball fc freund geschmack gleichgesinnt kern kollege kopf krise kritik landwirt latte
    leute mensch nonne opposition pfoste pfosten präsident punkt richtige rückverfolgbarkeit schlag schuld
    strafe tor verlust vorwurf ziel
  finden: absicht anhänger anreiz ansatz antwort arbeit arbeitsplatz ausbildung aussprache ausweg beweis
    debatte definition ende ergebnis fehler finanzierung freund gewalttätigkeit glück gremium grund haltung
    hinweis idee information instrument job kompromiss konzentration käufer lösung mechanismus mehrheit
    meister mischung mittel mittelweg modus möglichkeit nachfolger partner platz position rechtsrahmen
    regelung ruhe sinn sprache spur standpunkt stelle tagebuch terrain thema tod tote ursache verbündeter
    verursacherprinzip vorschlag vorstellung wahlentscheidung weg wohnung wort zeit zusammenhang
  bekommen: abkommen anzeige arbeit aussage auswirkung ball bericht brief ergebnis eu-staat exemplar geld
    geschenk globalisierung inflation information inhalt job karte kind knappheit luft mindestregelung
    moslem möglichkeit name note platz post posten preis prozeß punkt rahmenrichtlinie rechtskultur regel
    rückgrat sonderpräferenz stelle stimme titel verfahren wohnung zeit zeitplan änderung änderungsantrag
    ärger
  erhalten: absatz agenda angabe arbeitsplatz basis beitrittsgesuch beitrittsgesuche bericht beschreibung
    beschwerdeschreiben betrag bezug brief chance charakter daten datum debatte dimension e-mail ehrendoktorwürde
    entschließungsantrag entwurf ergebnis ermittlungsunterlag fassung finanzausstattung finanzierungsantrag
    fischbestände flagge form fördermittel gehalt geld geschenk gleichgewicht grundwasserqualität information
    inselstaat juwel kindergeld leben licht lohn medaille mehrheit menschenrechtler mindestniveau mittel
    möglichkeit name nepp note platz pokal post preis problem projekt protokoll präsidentschaft punkt
    reichtum rente schreiben sitz sonderpräferenz spielraum standard stelle stellungnahme stimme struktur
    summe tagesordnung titel trinkwasserqualität umwelt unterlage urkunde vertrag verwaltungsschreiben
    vorabklärung vorschlag vorstellung öffentlichkeit
  spielen: ball film fußball gitarre halbzeit instrument klavier konzert lied match musik organisation
    partie pass runde rückrunde saison schach song spiel stück system tennis theater
  tragen: arbeitslose bedürfnis datum eindruck handschrift hut illusion jacke keim kleid kleidung kosten
    kultur last maske name nummer problemstellung realität sieg spur titel trikot unterschrift waffe zahl
    zug
  ziehen: ablehnung absicht anerkennung aufmerksamkeit aufrichtigkeit bahn beamter beschluß beste blick
    erfahrung folge frieden führer gedanke grenze großkonzern initiative interesse kompetenz kreis linie
    los messer mitgliedstaat mitwirkung möglichkeit notwendigkeit spur standpunkt strich vereinbarung
    verzögerung waffe wagen änderung überlegung
  bringen: ablehnung akteur anerkennung angebot annäherung ansicht arbeit arbeitsplatz asylverfahren auffassung
    aufgabe aufstockung bedauern bedenken beendigung beispiel belang bericht besorgnis betroffenheit dialog
    diskussion einnahme element empörung entscheidung entschließung entsetzen erfordernis ergebnis erschütterung
    folge funktion fähigkeit führungsrolle gedanke geld geschenk gesundheit gewißheit gewässer grundwasserspiegel
    haltung hilfe holocaust idee impuls initiative inselbewohner interesse jahrtausend kollegin konkrete
    land lösung markt materie meinung menschenrechtsfrage mitgliedstaat mißachtung nachricht partnerschaft
    politik position problem prozeß quote reform regierungskonferenz register reihe screening situation
    solidarität sorge stadtpolitik standpunkt stellungnahme streitkraft system thema umstrukturierung
    umweltanforderunge unterschied unterstützung unzufriedenheit urban-projekt verantwortung verbindlichkeit
    verfahren verhandlung verletzter vermittlungsverfahren verordnung wahlperiode widerstand wille wind
    wunsch ziel zivilisation zufriedenheit zustimmung änderung überprüfung überzeugung
  stehen: anfang bühne einbeziehung ende identität institution instrument liste plan platz programm projekt
    spitze tagesordnung tür urban-initiativ vordergrund
  kommen: auseinandersetzung geld idee markt platz problem streit unfall verletzung zeit ziel
  gehen: arbeitsplatz bett einbeziehung fall frage geld regelung rennen runde schadstoff schule spiel
    start weg
  setzen: ansatzpunkt arbeit ausrichtungsprogramm beispiel bemühen bericht datum debatte einführung erklärung
    fortsetzung frist gemeinschaftsorgane gesellschaft glaubwürdigkeit gleichheit grenze konsultationsprozeß
    lage linke mehrheit norm parzell politiken priorität prozeß punkt rahmen reformierung schwerpunkt
    sicherheit situation tempo termin thema vereinbarung verfahren wille zukunft
  liefern: alibi ausrüstung beispiel bild daten datum diskussionsgrundlage dokumentation energie ergebnis
    grund information material nahrungsmittel rahmen strom vorwand ware
  bieten: platz programm raum service
  erheben: beitrag bestimmung daten ergreifung gebühr glas hand steuer stimme verbrauchssteuer zoll
  abgeben: amt ball bild figur führung punkt titel waffe wärme
  betreiben: anlage binnenmarkt geschäft hotel kraftwerk laden restaurant unternehmen website
  schließen: auge fenster kreis lücke regierungschef schule tür werk wunde
  verfolgen: arbeit ausführung aussprache bau beitrag debatte dialog dienst diskussion dringlichkeitsdebatte
    einhaltung entwicklung follower frage geschehen handlung immigrant initiative katastrophe konzept
    lage leitlinie linie menschenrechtslage menschenrechtssituation minderheit nachricht projekt prozess
    rede rolle situation spiel spur terrorismus thema täter umsetzung union urban-projekt vergehen wirken
    wirkung
  genießen: abend aussicht essen leben natur ruhe ruhestand sonne tag urlaub whisky zeit
  erleben: abenteuer augenblick debatte dimension eröffnung forum geburt geschichte katastrophe krieg
    prozeß rechtsetzung situation spiel sturm tag wahrheit wertegemeinschaft zeit überraschung
  sein: ansicht auffassung besitz diskussion gefahr gespräch kontrolle meinung
  laufen: ermittlung fahndung suche untersuchung verfahren verhandlung vorbereitung
  durchführen: enttäuschung ganze geringeres großunternehmen phase reihe
  besitzen: aktionsplan dimension gesamtheit infrastruktur kultur merkmal tourismusindustrie
  aufweisen: arbeitslosenquote aspekt ausmaß besonderheit merkwürdigkeit niveau selbstgefälligkeit sicherheit
    vollendung vorzug ökonomie überschuß übersetzungsfehler
  leisten: abwarten bediensteter bürgerrecht erheblich konferenz mitgliedschaft mißerfolg rassismus rücknahme
    studio verzug übermenschliches
  vertreten: gegenteil grundsatz interesse investitionsbank mitgliedstaat präsidentschaft spitze volksgruppe
    wert zentralregierung
  tun: besseres gegebenheit gegenteil gesellschaft gleiche maximum möglichst rechtsextreme reform richtige
    sicherheit
  abschließen: einteilung finanzsystem konferenz rundreise thema
  gewähren: frist
  aussprechen: betroffener herr hochachtung mehrheit mitgefühl respekt
  vornehmen: befugnis programm
  erfahren: absicht auffassung meinung position verantwortung
  aufstellen: fülle norm programm spielregel standard system verzeichnis
  richten: fokus
  ergreifen: bereich erachten freude konferenz rat
  schenken: antibiotikum ausflug bisschen gemeinschaftspolitiken kriterium robben skandal
  ausüben: chance system
  fassen: erachten frage gelegenheit grundgedanke maßnahme wortlaut
  erteilen: sichtvermerk
  veranstalten: eu-ratspräsidentschaft
  verpassen: chance hit sieg stil
  empfinden: debatte klage
  eingehen: debatte
  begehen: bestehen jahrestag
  erbringen: ergebnis nutzeffekt programm voraussetzung
  unterhalten: handelsflotte schnellwarnsystem website
  erweisen: mitgefühl umsetzung vorgehen
  ausführen: bestellung rechtssicherheit
  pflegen: sprache
  zollen: antwort
  unternehmen: erachten
  ablegen: angst maske
  spenden: licht
  treiben: kurs
  einreichen: änderungsantrag
  liegen: inspektion
  unterziehen: regelung
  durchlaufen: phase
idioms:
  nehmen: abstand auf+arm auf+schulter aufs+korn beim+wort blatt hut hürde in+hand in+zange ins+visier
    platz reißaus schippe teil unter+lupe wind zu+herz
  machen: anstalt auf+socke auf+weg auge aus+staub biege bock ehre figur fliege furore garaus hehl hof
    hölle kasse miene mücke name nase platz reim rennen runde schlagzeile schluß schule sinn strich tisch
    zur+schnecke
  haben: am+hut auf+kasten auf+kerbholz auf+lager brett dreck finger herz im+auge im+griff im+sinn in+hand
    nachsehen nase oberwasser ohr sagen schnauze schwein vogel zeug
  geben: ausdruck ausschlag blöße fersengeld gas geist gestalt hand kante klinke korb laufpass laut licht
    nahrung rest schuld senf sporn ton zunder
  stellen: an+pranger auf+bein auf+kopf in+schatten weiche
  halten: auge ball bei+laune bei+stange daumen im+zaum in+atem in+schach klappe maul mund ohr schritt
    stand steigbügel stellung waage wort über+wasser
  ziehen: an+land aus+affäre aus+verkehr durch+kakao faden fell hut in+bann in+länge karte leine notbremse
    register reißleine schlussstrich strang strippe zahn über+tisch
  kommen: ans+licht auf+geschmack auf+spur hund in+gehege ins+spiel kosten quere schliche ums+leben unter+hammer
    unter+rad wort zug zur+sache zur+welt
  bringen: auf+punkt auf+weg aus+konzept bühne ins+spiel licht palme strecke um+ecke ums+leben unter+dach
    unter+hut zu+papier zur+welt
  stehen: auf+schlauch auf+spiel im+mittelpunkt im+raum in+stern kippe modell pate rede schlange spalier
    weg zur+seite
  gehen: ans+netz auf+barrikade auf+nerv durch+decke grund hand ins+auge knie lappen leim luft unter+haut
    vor+hund zur+neige über+bühne
  setzen: akzent auf+karte aufs+spiel denkmal fuß hebel in+sand in+welt krone maßstab meilenstein segel
    signal vor+tür zeichen
  fassen: auge fuß herz
  tragen: frucht rechnung
  treten: auf+bremse auf+plan auf+schlips fettnäpfchen fuß in+fußstapfen stelle
  legen: an+tag ans+herz auf+eis gewicht grundstein hand handwerk ins+zeug karte stein wert zu+akte zur+last
  spielen: feuer geige karte
  werfen: auge aus+bahn flinte handtuch in+topf in+waagschale licht schatten über+bord über+haufen
  führen: auge feld schild
  schlagen: alarm bogen brücke haken in+wind kapital schnippchen welle wurzel zu+buch über+strang
  verlieren: aus+auge boden faden gesicht kopf nerv verstand
  treffen: nagel nerv ton
  leisten: folge gesellschaft vorschub
  fallen: aus+rahmen aus+wolke in+hand in+rücken ins+auge ins+gewicht ins+wasser ins+wort unter+tisch
    zum+opfer
  liegen: am+herz auf+eis auf+hand auf+tasche im+magen in+luft
  greifen: in+tasche ins+leere nach+stern unter+arm
  lassen: feder im+stich lauf
  rufen: auf+plan ins+leben
  laufen: amok aus+ruder ins+leere sturm
  drücken: auf+tube daumen schulbank
  brechen: bann eis genick herz lanze übers+knie
  kehren: rücken unter+teppich
  beißen: auf+granit in+apfel ins+gras
  stoßen: an+grenze vor+kopf
  platzen: aus+naht
  schieben: auf+bank in+schuh
  bekommen: in+griff wind zu+gesicht
  zudrücken: auge
  zerbrechen: kopf
  bieten: paroli stirn
  zeigen: flagge schulter zahn
  bekennen: farbe
  ebnen/bahnen: weg
  sprengen: rahmen
  vorschieben: riegel
  gewinnen: oberhand
  tun: abbruch genüge
  ergreifen/erteilen: wort
  schenken: gehör
  verleihen: ausdruck
  sprechen: recht
  versetzen: todesstoß
causatives:
  machen: angst appetit durst eindruck freude hunger kopfschmerz kummer lust mut problem schwierigkeit
    spaß stress umstand vergnügen ärger
  geben: anlass anreiz anschein anstoß antrieb aufschwung auftrieb autorität bedeutung befugnis chance
    dynamik einblick energie freiheit geborgenheit gefühl gelegenheit genugtuung gewicht gewissheit halt
    hoffnung impuls klarheit kontrolle kraft macht mandat motivation mut möglichkeit orientierung perspektive
    priorität recht rechtssicherheit ruhe rückhalt schwung selbstbewusstsein selbstvertrauen sicherheit
    spielraum stabilität trost vertrauen vollmacht wahlmöglichkeit zugang zugriff zuversicht
  bringen: befreiung besserung entlastung entspannung erfolg erleichterung erlösung fortschritt freude
    frieden gewinn gewissheit glück heilung hoffnung klarheit leid linderung nachteil nutzen pech rettung
    ruhm schaden schande segen sieg stabilität tod trost unglück unheil verbesserung veränderung vorteil
    wende wohlstand ärger
  verursachen: absturz angst aufregung ausfall beschwerde blutung brand chaos durchfall entzündung erkrankung
    explosion fehler infektion kollision kopfschmerz krankheit krebs krise leid lärm nebenwirkung panik
    problem sachschaden schaden schmerz schwierigkeit stau stress störung tod umweltschaden unfall unruhe
    verkehrsunfall verletzung verlust verspätung verwirrung verzögerung zerstörung ärger übelkeit überschwemmung
  bereiten: angst enttäuschung freude genugtuung genuss kopfschmerz kopfzerbrechen kummer mühe niederlage
    problem qual schmerz schwierigkeit sorge spaß unbehagen verdruss vergnügen ärger überraschung
  auslösen: alarm allergie anfall angst aufregung aufschrei aufstand begeisterung besorgnis bestürzung
    boom brand debatte diskussion empörung entrüstung entsetzen entwicklung entzündung erdbeben erstaunen
    euphorie explosion freude gefühl irritation jubel kettenreaktion konflikt kontroverse krankheit krieg
    krise kritik panik protest reaktion revolution schock skandal sorge spekulation streit stress unmut
    unruhe verunsicherung verwirrung verwunderung widerstand wut ärger
  wecken: angst appetit aufmerksamkeit bedürfnis befürchtung begehrlichkeit begeisterung ehrgeiz emotion
    erinnerung erwartung gefühl hoffnung interesse lust misstrauen mitleid neugier sehnsucht sympathie
    verdacht verlangen verständnis vertrauen wunsch zorn zweifel
  erregen: anstoß argwohn aufmerksamkeit aufsehen besorgnis bewunderung ekel furcht interesse missfallen
    misstrauen mitleid neid neugier unmut verdacht zorn ärger ärgernis
  zufügen: kränkung leid niederlage qual schaden schmerz unrecht verletzung verlust wunde
  anrichten: blutbad chaos sachschaden schaden unheil verwüstung zerstörung
  verleihen: ansehen autorität bedeutung befugnis dynamik fähigkeit gewicht glaubwürdigkeit impuls kraft
    legitimität macht nachdruck recht schwung sicherheit stabilität stärke würde
  verschaffen: anerkennung ansehen befriedigung einblick eindruck einfluss erleichterung geltung genugtuung
    gewissheit klarheit linderung macht möglichkeit respekt vorsprung vorteil zugang zugriff zutritt überblick
  hervorrufen: ablehnung angst begeisterung besorgnis bewunderung eindruck empörung entsetzen entzündung
    erinnerung erstaunen gefühl krankheit kritik misstrauen protest reaktion schaden schmerz störung symptom
    unmut verwirrung veränderung widerspruch widerstand wirkung ärger
  einbringen: anerkennung kritik lob respekt ruf ruhm sympathie ärger
  bescheren: aufschwung erfolg freude gewinn niederlage problem sieg verlust
  erwecken: anschein argwohn eindruck hoffnung interesse misstrauen mitleid neugier verdacht vertrauen
    zweifel
  erzeugen: angst aufmerksamkeit druck eindruck gefühl hass illusion misstrauen nachfrage spannung stimmung
    stress unsicherheit vertrauen widerstand
  schaffen: abhilfe anreiz bewusstsein erleichterung frieden klarheit möglichkeit ordnung problem rechtssicherheit
    sicherheit transparenz unsicherheit vertrauen verwirrung zugang
  stiften: chaos frieden nutzen unfrieden unheil unruhe verwirrung
  beibringen: niederlage verletzung wunde
  gewähren: asyl asylrecht aufschub autonomie einblick einlass einsicht erleichterung freiheit immunität
    privileg recht sicherheit vorteil zuflucht zugang zugriff zutritt
  einräumen: befugnis chance freiheit gelegenheit mitspracherecht möglichkeit priorität recht vetorecht
    vorrang
  bieten: anlass anreiz chance einblick gelegenheit möglichkeit perspektive sicherheit vorteil zuflucht
    zugang
  eröffnen: aussicht chance einblick möglichkeit perspektive zugang
  vermitteln: einblick eindruck einsicht erfahrung gefühl kenntnis sicherheit verständnis vorstellung
    wissen überblick
  übertragen: aufgabe befugnis kompetenz leitung macht recht verantwortung zuständigkeit
  erteilen: befugnis entscheidungsbefugnis mandat vollmacht
  auferlegen: beschränkung pflicht verantwortung verpflichtung
  einflößen: angst ehrfurcht furcht mut respekt vertrauen
  einjagen: angst furcht schreck schrecken
  bewirken: anstieg besserung rückgang steigerung umdenken verbesserung veränderung wandel änderung
  herbeiführen: einigung entscheidung explosion tod unfall veränderung wandel wende änderung
  entfachen: begeisterung debatte diskussion krieg leidenschaft streit
  provozieren: konflikt reaktion skandal streit widerspruch
  schüren: angst hass hoffnung konflikt misstrauen panik
  säen: misstrauen zweifel zwietracht
  verbreiten: angst optimismus panik schrecken
  hinterlassen: eindruck
  sorgen: für+aufregung für+aufsehen für+begeisterung für+diskussion für+empörung für+entlastung für+irritation
    für+klarheit für+spannung für+unmut für+unruhe für+verunsicherung für+verwirrung für+ärger für+überraschung
  herstellen: zusammenhang
  spenden: kraft
  setzen: ende
wide:
  aufnehmen: arbeit beratung betrieb beziehung dialog dienst ermittlung friedensverhandlung gespräch kampf
    kontakt produktion studium suche training tätigkeit verbindung verfolgung verhandlung
  verlieren: an+bedeutung an+einfluss an+wert angst anspruch beherrschung bewusstsein fassung geduld glaube
    gleichgewicht gültigkeit hoffnung interesse kontakt kontrolle lust macht mut orientierung recht respekt
    unterstützung vertrauen wirkung überblick
  gewinnen: an+bedeutung an+beliebtheit an+einfluss anerkennung ansehen einblick eindruck einsicht erfahrung
    erkenntnis klarheit kontrolle vertrauen überblick überzeugung
  einleiten: dialog ermittlung ermittlungsverfahren fahndung maßnahme prüfung reform schritt strafverfahren
    untersuchung verfahren verhandlung
  behalten: einfluss fassung gültigkeit kontrolle macht recht ruhe überblick
  übernehmen: aufgabe funktion führung haftung herrschaft initiative kommando kontrolle leitung macht
    regie rolle verantwortung verpflichtung vorsitz
  einstellen: arbeit betrieb ermittlung förderung kampf produktion suche tätigkeit verfahren zahlung
  bringen: in+bedrängnis in+berührung in+bewegung in+einklang in+erfahrung in+erinnerung in+führung in+gang
    in+gefahr in+kontakt in+misskredit in+ordnung in+schwierigkeit in+schwung in+sicherheit in+stellung
    in+umlauf in+verbindung in+verdacht in+verkehr in+verlegenheit in+verruf in+wut in+zusammenhang in+übereinstimmung
    ins+gespräch ins+gleichgewicht ins+rollen ins+wanken unter+kontrolle zu+bewusstsein zu+ende zu+fall
    zum+abschluss zum+absturz zum+ausbruch zum+ausdruck zum+einsatz zum+einsturz zum+erliegen zum+halten
    zum+kochen zum+lachen zum+nachdenken zum+scheitern zum+schweigen zum+stehen zum+stillstand zum+tragen
    zum+verkauf zum+verschwinden zum+vorschein zum+weinen zur+abstimmung zur+anwendung zur+anzeige zur+aufführung
    zur+ausführung zur+darstellung zur+durchführung zur+einsicht zur+entfaltung zur+explosion zur+geltung
    zur+kenntnis zur+ruhe zur+sprache zur+vernunft zur+verzweiflung zur+vollendung
  kommen: an+macht in+berührung in+besitz in+betracht in+bewegung in+fahrt in+frage in+gang in+gebrauch
    in+gefahr in+genuss in+haft in+konflikt in+kontakt in+mode in+ordnung in+schwierigkeit in+schwung
    in+umlauf in+verlegenheit in+versuchung ins+gespräch ins+grübeln ins+rollen ins+schleudern ins+schwitzen
    ins+stocken unter+druck zu+bewusstsein zu+ende zu+fall zu+hilfe zu+schaden zu+tod zum+abschluss zum+ausbruch
    zum+ausdruck zum+durchbruch zum+einsatz zum+entschluss zum+ergebnis zum+erliegen zum+halten zum+schluss
    zum+stehen zum+stillstand zum+tragen zum+verkauf zum+vorschein zur+abstimmung zur+anwendung zur+auffassung
    zur+aufführung zur+ausführung zur+auszahlung zur+besinnung zur+durchführung zur+einigung zur+einsicht
    zur+entfaltung zur+entscheidung zur+erkenntnis zur+geltung zur+ruhe zur+sprache zur+verhandlung zur+vernunft
    zur+überzeugung
  stellen: auf+probe in+abrede in+aussicht in+dienst in+frage in+rechnung in+zweifel unter+anklage unter+arrest
    unter+aufsicht unter+beobachtung unter+beweis unter+denkmalschutz unter+hausarrest unter+kontrolle
    unter+quarantäne unter+schutz unter+strafe unter+verdacht zum+verkauf zur+abstimmung zur+auswahl zur+debatte
    zur+diskussion zur+disposition zur+rede zur+schau zur+verfügung zur+wahl
  stehen: außer+frage außer+zweifel in+aussicht in+blüte in+frage in+kraft unter+strafe vor+abschluss
    zu+gebot zum+verkauf zur+abstimmung zur+auswahl zur+debatte zur+diskussion zur+disposition zur+entscheidung
    zur+verfügung zur+wahl
  setzen: außer+betrieb außer+gefecht außer+kraft in+betrieb in+bewegung in+beziehung in+brand in+erstaunen
    in+gang in+kenntnis in+kraft in+marsch in+szene in+umlauf in+verbindung in+verhältnis unter+druck
    zum+ziel zur+ruhe zur+wehr
  nehmen: außer+betrieb in+angriff in+anspruch in+augenschein in+beschlag in+besitz in+betrieb in+dienst
    in+empfang in+gebrauch in+gewahrsam in+haft in+haftung in+kauf in+obhut in+pflege in+pflicht in+schutz
    in+untersuchungshaft in+verwahrung unter+beschuss unter+vertrag zu+hilfe zu+protokoll zum+anlass zur+kenntnis
  treten: außer+kraft in+aktion in+ausstand in+beziehung in+dialog in+dienst in+erscheinung in+funktion
    in+hungerstreik in+konkurrenz in+kontakt in+kraft in+ruhestand in+streik in+verbindung in+verhandlung
    in+wettbewerb
  geraten: aus+gleichgewicht außer+kontrolle in+abhängigkeit in+aufregung in+bedrängnis in+bewegung in+brand
    in+gefahr in+gefangenschaft in+konflikt in+krise in+kritik in+not in+panik in+rückstand in+schwierigkeit
    in+seenot in+streit in+unordnung in+verdacht in+verfall in+vergessenheit in+verlegenheit in+verruf
    in+versuchung in+verzug in+widerspruch in+wut ins+rutschen ins+schleudern ins+schwärmen ins+stocken
    ins+wanken unter+beschuss unter+druck unter+einfluss unter+verdacht
  gehen: an+arbeit auf+distanz auf+sendung außer+betrieb in+berufung in+betrieb in+deckung in+druck in+erfüllung
    in+führung in+insolvenz in+konkurs in+offensive in+opposition in+pension in+produktion in+rente in+revision
    in+ruhestand in+serie in+stellung ins+exil zu+bruch zu+ende
  ziehen: in+betracht in+erwägung in+krieg in+mitleidenschaft in+zweifel ins+vertrauen zu+rat zur+rechenschaft
    zur+verantwortung
  gelangen: an+macht in+besitz zu+ansehen zu+ruhm zum+abschluss zum+einsatz zum+ergebnis zum+schluss zur+ansicht
    zur+anwendung zur+auffassung zur+aufführung zur+ausführung zur+einigung zur+einsicht zur+entscheidung
    zur+erkenntnis zur+überzeugung
  versetzen: in+alarmbereitschaft in+angst in+aufregung in+aufruhr in+begeisterung in+bewegung in+erstaunen
    in+lage in+panik in+ruhestand in+schrecken in+schwingung in+trance in+unruhe in+wut
  halten: am+laufen in+bereitschaft in+betrieb in+bewegung in+ehre in+erinnerung in+gang in+gefangenschaft
    in+ordnung unter+kontrolle unter+verschluss
  bleiben: an+macht im+gespräch in+betrieb in+bewegung in+erinnerung in+haft in+kontakt in+kraft in+verbindung
    unter+kontrolle
  sein: außer+betrieb im+einsatz im+gang in+betrieb in+bewegung in+gebrauch in+kraft in+umlauf zu+ende
  geben: in+auftrag in+druck in+obhut in+pflege in+verwahrung in+zahlung zu+protokoll zur+antwort zur+kenntnis
  haben: im+verdacht in+besitz in+gebrauch unter+kontrolle zum+ziel zur+folge zur+verfügung
  fallen: in+ohnmacht in+schlaf in+ungnade ins+koma zur+last
  verfallen: in+depression in+panik in+schweigen
  ausbrechen: in+gelächter in+jubel in+panik
  stürzen: in+krise in+verzweiflung ins+chaos
  führen: zu+ende zum+abschluss
  rufen: in+erinnerung zu+hilfe zur+ordnung
  bekommen: angst chance einblick einfluß gelegenheit gewicht kompetenz kontrolle lust problem recht schwierigkeit
    unter+kontrolle zugang zugriff zweifel
  lassen: außer+acht außer+betracht in+ruhe
  wiederaufnehmen: arbeit betrieb ermittlung gespräch verfahren verhandlung
  beginnen: affäre arbeit ausbildung gespräch karriere krieg laufbahn lehre offensive reise streit studium
    therapie verhandlung
  anfangen: ausbildung gespräch krieg lehre streit studium
  starten: aktion angriff anlauf aufruf initiative kampagne karriere offensive umfrage versuch
  eröffnen: angriff debatte diskussion jagd verfahren verhandlung
  fortsetzen: arbeit bemühung dialog fahrt gespräch kampf karriere reise streik studium suche verhandlung
    zusammenarbeit
  beenden: arbeit ausbildung beziehung gespräch kampf karriere laufbahn streik studium zusammenarbeit
  abschließen: arbeit ausbildung debatte ermittlung lehre studium untersuchung verhandlung vorbereitung
    überarbeitung
  abbrechen: ausbildung behandlung beziehung gespräch kontakt reise studium suche verhandlung
  aufgeben: anspruch hoffnung kampf plan suche versuch widerstand
  erlangen: anerkennung bedeutung bekanntheit berühmtheit einfluss freiheit gültigkeit kenntnis kontrolle
    macht ruhm unabhängigkeit zugang
  wiedererlangen: bewusstsein freiheit kontrolle unabhängigkeit
  erwerben: anspruch erfahrung fähigkeit kenntnis recht wissen
  bewahren: fassung geduld haltung ruhe stillschweigen
  aufrechterhalten: betrieb beziehung druck forderung kontakt
  knüpfen: beziehung freundschaft kontakt
  schöpfen: hoffnung mut verdacht
  fassen: mut vertrauen
  sammeln: erfahrung
  erzielen: durchbruch einigung übereinkunft
  erhalten: aufschluß befugnis freiheit gelegenheit gesetzgebungsbefugnis gewicht kontrollmöglichkeit
    legitimation recht zugriff überblick
  finden: balance einigkeit gleichgewicht kompromiß kompromißlösung konsens
  ergreifen: chance macht
  erreichen: einigung fortschritt
  zurückgewinnen: vertrauen
  aufbringen: mut
classes:
  action: abbruch abfallvermeidung abfassung abgrenzung abhilfe abschaffung abschluss abschluß abstimmungsverhalten
    abwicklung administration agrarpolitik akp-zusammenarbeit akt aktion aktivität alkoholkonsum alkoholpolitik
    altener-programm anmeldung annahme ansiedlung anstrengung anwendung arbeit arbeitszeitgestaltung asylpolitik
    aufarbeitung aufbau aufbauwerk aufhebung aufnahme aufrechterhaltung aufschub aufstellung aufteilung
    auftreten auftritt aufwand ausarbeitung ausführung ausgestaltung ausgleich ausgleichsmaßnahm ausmerzung
    ausnahmeregelung ausschaltung ausschluß aussetzung auswahl ausübung außenpolitik barcelona-prozess
    barcelona-prozeß bau beendigung beförderung begrenzung behebung beibehaltung beihilfepolitik beilegung
    beitrag beitritt bemühen bemühung benennung bereitstellung beschränkung beschäftigungspolitik beseitigung
    besetzung betrieb bewahrung bewirtschaftung bewältigung bewässerung darbietung deckung demontage dienst
    durchführung durchführungsmaßnahm durchführungsmaßnahme durchsetzung eigeninitiative einberufung einbeziehung
    einbindung eindämmung einflußnahme einfuhrbeschränkung einführung eingreifen eingriff einhaltung einleitung
    einmischung einsatz einschränkung einsetzung einstellung einwanderungspolitik einzelmaßnahme emission
    energieerzeugung energiepolitik energieverbrauch engagement enthaltung entlassung entsendung entsorgung
    entwicklungspolitik entwicklungsprojekt entwicklungszusammenarbeit equal-initiative erarbeitung erbringung
    erfassung erfüllung erhalt erhaltung ernennung erreichung errichtung ersatz erschließung ersetzung
    erstellung erteilung erzeugung eröffnung etikettierung eu-politik familienzusammenführung fertigstellung
    festhalten festlegung finanzverwaltung fischerei fischereipolitik fiskalpolitik flugsicherung flüchtlingspolitik
    fortführung fortsetzung freigabe freilassung führung gebietseinteilung gebrauch gefahrguttransport
    gegenmaßnahme gegenzug gemeinschaftsinitiativ gemeinschaftsinitiative gemeinschaftsintervention gemeinschaftsmaßnahme
    gemeinschaftspolitik gemeinschaftspolitiken gesetzgebung gestaltung gesundheitspolitik gewährleistung
    gewährung gründung handeln handelspolitik handhabung handlung handlungsweise haushaltspolitik herangehen
    herbeiführung herstellung implementierung inanspruchnahme informationskampagne infrastrukturprojekt
    ingangsetzung initiative innenpolitik inszenierung interreg-initiativ intervention interventionsmaßnahme
    isolierung job kampagne kandidatur kennzeichnung konfliktlösung konstruktion kooperation kooperationspolitik
    kooperationsprojekte koordination koordinierung korrektur kraftstoffverbrauch krisenmanagement kulturpolitik
    lagerung landwirtschaftspolitik leistung leitung lesen lobbyarbeit management maßnahme menschenrechtspolitik
    mission mitarbeit mitwirkung mobilisierung mühe nichteinmischung normung nutzung operation personalpolitik
    pilotprojekt politik politiken praktik praxis preispolitik produktion programmierung projekt quotenübertragung
    ratifizierung raumordnung raumordnungspolitik reaktion realisierung rechtsakt rechtsanwendung rechtsetzung
    rechtsprechung recycling reformmaßnahm regelung regieren regierungsbildung regierungshandel regierungshandeln
    regionalpolitik reglementierung regulierung risikomanagement rückführung rückgabe rückgriff rücknahme
    rücktritt rücküberweisung sammlung schaffung schiffbau schließung schnitt schritt sicherheitspolitik
    sicherung sonderregelung sozialpolitik sport stadtpolitik start steuerpolitik steuerung stimmabgabe
    stimmengewichtung stimmverhalten streichung streitbeilegung stromverbrauch strukturmaßnahme strukturpolitik
    strukturpolitike tat tierhaltung tragen transport tun tätigkeit umgang umsetzung umsiedlung umverteilung
    umweltarbeit umweltpolitik unionspolitik unterbrechung unterschrift unterzeichnung urban-initiativ
    urban-projekt verabschiedung verankerung veranlagung verbrauch verbraucherpolitik verbrennung verfahren
    vergabe verhalten verhaltensweise verhinderung verkehrspolitik verlegung vermeidung verschrottung
    versuch vertagung verteidigungspolitik verteilung vertretung vervielfältigung verwaltung verwaltungsaufwand
    verwaltungspraxis verwaltungszusammenarbeit verwendung verwertung verwirklichung verzicht veröffentlichung
    vollendung vollstreckung vorbereitung vorbereitungsarbeit vorgehen vorgehensweise vorkehrung vorlage
    vorruhestandsregelung vorsorgemaßnahme vorstoß wahrung warten wartung wasserbewirtschaftung wassergesetzgebung
    wassernutzung wasserpolitik wasserverbrauch weiterführung wettbewerbsbeschränkung wettbewerbspolitik
    wiederaufbau wiederaufforstung wiederaufnahme wiedereinführung wiedergabe wiederherstellung wiederverwendung
    wiederverwertung wirken wirtschaftspolitik wirtschaftstätigkeit zuhilfenahme zusammenarbeit zusammenwirken
    zuweisung öffentlichkeitsarbeit öffnung überarbeitung übergabe übernahme übersetzung übertragung überwindung
    übung
  motion: abwanderung abzug ankunft aufenthalt besuch bewegung blick einreise einwanderung einzug fahrt
    flucht flug freistoß gang geste griff handzeiche lauf migration reise rundreise rückkehr rückzug sprung
    tour zugriff zuwanderung
  speech: ablehnung absichtserklärung abänderungsantrag androhung anerkennung anfrage angabe angebot anklage
    ankündigung anmerkung anregung anschuldigung ansinnen antrag antrittsrede antwort anweisung anzeige
    appell argument argumentation aufforderung auflage aufruf auftrag aufzählung ausdruck auskunft ausrede
    aussage ausschreibung beantwortung begründung begrüßung behauptung beifall beitrittsgesuch bekenntnis
    beleidigung bemerkung bericht berufung beschreibung beschwerde bestätigung betonung bewerbung bezugnahme
    billigung bitte botschaft dank darlegung darstellung definition demagogie drohung einladung einverständnis
    einwand empfehlung entschließungsantrag entschuldigung erklärung erlaubnis erläuterung ersuchen erwähnung
    erzählung feststellung forderung formulierung frage fragestellung garantie gelächter genehmigung glückwunsch
    glückwünsch grundsatzerklärung gruß hinweis information kartellverbot klage klarstellung kommentar
    kommissionsvorschlag kommunikation kompliment kompromißänderungsantrag kritik legislativvorschlag
    lob maßgabe meinungsäußerung meldung mitteilung nachricht nichteinmischungsantrag petition postulat
    prognose propaganda präsentation präzisierung rat ratschlag rechenschaft rechtfertigung rede redebeitrag
    reformvorschlag richtlinienvorschlag rückforderung schweigen selbstdarstellung signal solidaritätsbekundung
    stellungnahme todesurteil ultimatum unterrichtung urteil verbot verfahrensantrag verharmlosung verordnungsvorschlag
    versprechen versprechung verurteilung verweigerung verweis veto vorbehalt vorgabe vorschlag vortrag
    vorverurteilung vorwurf warnung weigerung werbung werturteil wortmeldung würdigung zugeständnis zulassung
    zusage zusammenfassung zusatzfrage zusicherung zustimmung zuverlässigkeitserklärung änderungsantrag
    änderungsanträg änderungsvorschlag äußerung
  study: abwägung analyse aufsicht auslegung auswertung berechnung betrachtung beurteilung beweis bewertung
    bilanz bse-test cost-benefit-analyse diagnose differenzierung einschätzung erhebung ermittlung evaluierung
    experiment finanzkontrolle forschung forschungstätigkeit gesamtbewertung gewichtung grenzkontrolle
    hafenstaatenkontroll hafenstaatenkontrolle halbzeitbewertung haushaltskontroll inspektion interpretation
    klärung kontrolle kosten-nutzen-analyse lektüre lernen messung nachforschung prüfung rechnungsprüfung
    revision risikoanalyse risikobewertung schätzung screening stichprobe studie studium suche test umfrage
    unterscheidung untersuchung vergleich vorabkontrolle vorausschau überprüfung überwachung
  meeting: absprache abstimmung anhörung asylverfahren ausschußsitzung ausschußverfahr aussprache ausstellung
    aussöhnung austausch begegnung beitrittsverhandlung beratung bundestagswahl debatte demonstration
    dialog diskussion disziplinarverfahren dringlichkeitsdebatte einigung einweihung entlastungsverfahren
    entscheidungsverfahren erfahrungsaustausch erörterung europawahl fest festival finale fragestunde
    friedensgespräch friedensverhandlung geberkonferenz gedankenaustausch generalversammlung gerichtsverfahren
    gesetzgebungsverfahren gespräch gesprächsrunde gipfel gipfeltreffen informationsaustausch interview
    kompromiß konferenz konsultation konsultationsprozeß konzert lesung meinungsaustausch ministertreffe
    mitentscheidungsverfahren partie plenarsitzung plenartagung prozess präsidentschaftswahl rechtsetzungsverfahr
    referendum regierungskonferenz regierungskonferenzen schlußabstimmung schweigeminute seminar sitzung
    sondergipfel spiel strafverfahren tagung treffen un-konferenz veranstaltung vereinbarung verhandlung
    verhandlungsprozeß verhandlungsrunde vermittlungsverfahren versammlung verständigung versöhnung vertrauensvotum
    verwaltungsverfahren volksabstimmung votum wahl wahlkampf wettbewerb zusammenkunft übereinkunft
  conflict: angriff anschlag armutsbekämpfung auseinandersetzung ausschreitung bekämpfung bestrafung betrugsbekämpfung
    blockade blockierung bombardement bombardierung bürgerkrieg drogenbekämpfung druck embargo gewalt
    golfkrieg hinrichtung höchststrafe inhaftierung jagd kampf kapitulation konflikt konfrontation konkurrenz
    kontroverse kosovo-konflikt krieg luftangriff meinungsverschiedenheit militärputsch protest quotenstraf
    rechtsstreit revolution ringen sanktion schlag sieg staatsstreich strafe strafverfolgung streit streitfall
    streitigkeit säuberung terroranschlag todesstoß todesstrafe treffer unterdrückung verbrechensbekämpfung
    verfolgung verhaftung verteidigung waffenembargo waffenembargos weltkrieg widerstand wirtschaftsblockade
    zerstörung zwang übergriff übergriffen
  offence: ausbeutung ausgrenzung betrug betrugsfall betrugsfäll betrügereie betrügereien dioxinskandal
    diskriminierung drogenhandel dummheit dumping ermordung fehler fehlverhalten folter fälschung geldfälschung
    geldwäsche gewalttat gewalttätigkeit heuchelei holocaust korruption kriminalität körperverletzung
    machenschaft manipulation massaker menschenhandel menschenrechtsverletzung mißachtung mißbrauch mißwirtschaft
    mord nichteinhaltung nichterfüllung rückfall schikan skandal sozialdumping straftat sünde terrorismus
    täuschungsmanöver ungerechtigkeit ungleichbehandlung unrecht unregelmäßigkeit unterlassung verbrechen
    verfehlung vergehen vergeudung vernachlässigung verrat verschwendung verstoß versäumnis vetternwirtschaft
    völkermord überfischung überschreitung übersetzungsfehler
  care: asyl ausbildung ausbildungsmaßnahme außenhilfe begleitung behandlung beihilfe beschäftigungsförderung
    betreuung bildung dienstleistung entlastung entwicklungshilfe ernährung finanzdienstleistung finanzhilfe
    förderung fütterung gemeinschaftshilfe gesundheitsfürsorge gesundheitsschutz gesundheitsversorgung
    gewässerschutz gleichbehandlung hilfe hilfeleistung hilfsleistung hilfsmaßnahme konfliktverhütung
    lektion nahrungsmittelhilfe pflege prävention rechtshilfe rechtsschutz rettung rückhalt schulung schutz
    schutzmaßnahm sensibilisierung soforthilfe sonderfinanzhilfe sozialschutz stromversorgung strukturhilfe
    tierernährung trinkwasserversorgung trost umweltschutz unterstützung verbraucherschutz verhütung vermittlung
    versorgung vorsorge wasserversorgung weiterbildung wettbewerbsschutz zivilschutz
  transaction: abgabe abrechnung ausfuhr ausgabe ausverkauf außenhandel besteuerung bezahlung devisenhandel
    devisenspekulation devisentransaktion dienstleistungsverkehr doppelfinanzierung einfuhr einkauf einsparung
    energieeinfuhr entschädigung export exportkredite finanzierung finanztransaktion freihandel fusion
    gegenleistung geschäft geschäftsverkehr gewinn handel handelsaustausch handelsverkehr investition
    investitionstätigkeit kapitalbewegungen kapitalverkehr kauf kofinanzierung kostendeckung kredit mittelbindung
    mittelzuweisung rückstellung sozialausgabe spekulation subvention transaktion transfer verkauf vermarktung
    vermietung versicherung vertrieb waffenhandel waffenlieferung warenverkehr welthandel wiedergutmachung
    zahlung zuschuß
  change: abbau abschwächung absenkung abänderung aktualisierung angleichung anhebung annäherung annäherungsprozeß
    anpassung ansteigen anstieg assoziierungsprozeß auflösung aufschwung aufstockung aufweichung aufwertung
    ausbau ausbreitung ausdehnung aushöhlung auslaufen ausweitung beitrittsprozeß bereicherung beschleunigung
    beschäftigungswachstum demokratisierung deregulierung destabilisierung dezentralisierung diversifizierung
    durchbruch eingliederung einigungsprozeß einschnitt energieeinsparung entfaltung entmilitarisierung
    entspannung entstehen entstehung entwicklung erfolg ergänzung erhöhung erneuerung erosion erreichen
    erscheinen erweiterung erweiterungsprozeß eu-erweiterung fehlentwicklung festigung flexibilisierung
    fortentwicklung fortschritt friedensprozeß geburt gelingen gleichstellung globalisierung harmonisierung
    heranführungsprozeß herausbildung inflation inkrafttreten innovation integration integrationsprozess
    integrationsprozeß intensivierung klimaveränderung klimawandel klimaänderung konsolidierung konvergenz
    konzentration kürzung legalisierung liberalisierung lockerung minireform modernisierung monopolbildung
    neuanfang neubelebung neuerung neugestaltung neuordnung niedergang normalisierung optimierung osterweiterung
    personalabbau privatisierung prozeß quotenkürzung rationalisierung rechtsangleichung reduzierung reform
    reformierung reformprozeß regionalisierung renaissance renationalisierung rückgang rückschritt sanierung
    senkung stabilisierung stadtentwicklung stagnation steigerung stopp straffung städteentwicklung stärkung
    systemwechsel teilung trend trennung umbau umbruch umgestaltung umstellung umstrukturierung umweltsanierung
    unternehmenskonzentration verbesserung verbreitung vereinfachung vereinheitlichung vereinigung vergemeinschaftung
    verkürzung verlagerung verlängerung vernetzung verringerung verschiebung verschlechterung verschwinden
    verschärfung verstärkung vertiefung vertragsänderung verwaltungsreform verwaltungsvereinfachung verwässerung
    veränderung verödung wachstum wandel wechsel wegfall weiterentwicklung wertschöpfung wiederbelebung
    wiedereingliederung wiedervereinigung wirtschaftsentwicklung wirtschaftsreform wirtschaftswachstum
    zentralisierung zerfall zersplitterung zunahme zuspitzung zustandekommen änderung überalterung übergang
  harm: absturz aids arbeitslosigkeit armut bedrohung beeinträchtigung behinderung belastung beschäftigungsproblem
    brand bruch bse-krise defizit desaster dilemma drogenabhängigkeit dürre elend entwicklungsproblem
    erdbeben explosion fehlen fehlschlag finanzkrise gefahr gefährdung hauptproblem havarie insolvenz
    isolation jugendarbeitslosigkeit katastrophe knappheit kontamination krankheit krise kurdenproblem
    langzeitarbeitslosigkeit leid leiden mangel manko meeresverschmutzung mitleidenschaft mißerfolg mißstand
    nachteil naturkatastrophe niederlage not obdachlosigkeit pest problem problematik risiko rückstand
    schaden scheitern schiffbruch schmerz schwierigkeit steuerbelastung störung tod traberkrankheit tragödie
    trockenheit umweltbelastung umweltkatastrophe umweltproblem umweltschaden umweltverschmutzung unfall
    unglück unglücksfall untergang verletzung verlust verschmutzung verseuchung verspätung verunreinigung
    verwüstung verzerrung verzug verzögerung vorfall wassermangel wasserproblem wasserverschmutzung wettbewerbsverzerrung
    wettbewerbsverzerrunge wunde zusammenbruch zwischenfall zypernproblem ölpest übel überschwemmung übersetzungsproblem
  feeling: achtung ambition angst aufregung bedauern bedenken bedürfnis befriedigung befürchtung begeisterung
    besorgnis besorgnisse bestürzung betroffenheit beunruhigung bewunderung desinteresse ehrgeiz empörung
    entsetzen enttäuschung erleichterung erschütterung erstaunen feindseligkeit fremdenfeindlichkeit fremdenhaß
    freude frustration furcht gefallen gefühl genugtuung genuß gleichgültigkeit glück haß hochachtung
    hoffnung interesse leidenschaft liebe mitgefühl mißtrauen motivation optimismus patriotismus respekt
    ruhe schande schock schrecken selbstzufriedenheit skepsis solidarität sorge stimmung stolz sympathie
    unbehagen ungewißheit unruhe unsicherheit unzufriedenheit verantwortungsgefühl versuchung vertrauen
    vertrauensvorschuß verunsicherung verwirrung verzweiflung wertschätzung wunsch zufriedenheit zuversicht
    zweifel
  thought: absicht abstimmungsentscheidung akzeptanz anliegen ansatz ansicht auffassung aufmerksamkeit
    augenmerk beachtung bereitschaft berücksichtigung beschluß beschlußfassung beschäftigungsstrategie
    bestreben bestrebung betrachtungsweise bewußtsein denken denkweise einblick eindruck einheitsdenke
    einsicht einzelentscheidung entscheidung entscheidungsfindung entscheidungsprozess entscheidungsprozeß
    entschluß entwicklungspriorität entwicklungsstrategi entwicklungsziele erfahrung erinnerung erkenntnis
    erwartung erwägung fazit finanzinteresse fokus friedenslösung gedanke gedächtnis gesamtkonzept gewißheit
    glaube grundgedanke haltung hauptanliegen hauptaugenmerk hauptziel heranführungsstrategie hypothese
    idee illusion intention kenntnis kernkraftvorhabe know-how kompromißlösung konzept konzeption lösung
    map-ziel mehrheitsbeschluß mehrheitsentscheidung meinung mißverständnis mißverständniß motiv nachdenken
    orientierung ospar-ziel phantasie plan planung position programmplanung ratsbeschluß reflexion reformstrategie
    reformvorhabe reformziel sachkenntnis sachverstand schlußfolgerung selbstverständnis sicht sichtweise
    standpunkt strategie streben these umweltziel verantwortungsbewußtsein verdacht verständnis vision
    vorausschauen vorhaben vorstellung vorsätz vorurteil wahrnehmung wertvorstellung wille wissen ziel
    zielsetzung zielvorgabe überblick überlegung übersicht überzeugung
  power: alkoholmonopol anforderung anpassungsfähigkeit anspruch anzeigepflicht arbeitserlaubnis arbeitsmöglichkeit
    asylrecht aufgabe aussicht autonomie autorität bedarf befugnis befugnisse berechtigung beschäftigungschance
    beschäftigungsfähigkeit beschäftigungsmöglichkeit besitz beweislast bürgerrecht chance chancengleichheit
    dienstleistungsfreiheit durchführungsbefugnisse eigentumsrecht eigenverantwortung entscheidungsbefugnis
    entscheidungsfreiheit entwicklungspotential erfordernis freiheit freizügigkeit fähigkeit gelegenheit
    gewähr grundfreiheit grundrecht haftung handlungsbedarf handlungsfähigkeit handlungsmöglichkeit handlungsspielraum
    hauptaufgabe hauptverantwortung herausforderung herrschaft herstellerverantwortung immunität initiativrecht
    interventionsmöglichkeit kapazität kernaufgabe kolonialherrschaft kompetenz kontrollmöglichkeit legitimation
    leistungsfähigkeit lösungsmöglichkeit macht mandat meinungsfreiheit menschenrecht mitbestimmung mitentscheidung
    mitentscheidungsrecht mitschuld mitspracherecht mitverantwortung monopol möglichkeit notwendigkeit
    ohnmacht option perspektive pflicht potential pressefreiheit privileg produzentenverantwortung präsidentschaft
    präsidentschaften qualifikation ratspräsidentschaft ratsvorsitz rechenschaftspflicht recht rechte
    rechtspersönlichkeit sagen schirmherrschaft schuld selbstbestimmung selbstverwaltung souveränität
    spielraum talent tyrannei unfähigkeit urheberrecht verantwortlichkeit verantwortung verbraucherrecht
    verpflichtung vetorecht vorherrschaft vorrecht vorsitz wahlrecht wettbewerbsfähigkeit zugang zuständigkeit
    zutritt
  relation: abhängigkeit abweichung abwesenheit allianz anklang anreiz anschluß anstoß anwesenheit arbeitsteilung
    arbeitsverhältnis auswirkung außenbeziehung außenwirksamkeit balance beitrittspartnerschaft beteiligung
    beziehung bezug bindung bündnis differenz diskrepanz disparität disproportion distanz echo effekt
    ehe einfluß einigkeit einklang einmütigkeit einstimmigkeit eintracht einvernehmen entwicklungspartnerschaft
    folge freundschaft friede frieden funktion gegensatz gegenseitigkeit gemeinsamkeit gewaltenteilung
    gleichberechtigung gleichgewicht gleichheit gunst handelsbeziehung impuls kohäsion kombination komplementarität
    konsens konsequenz kontakt mitgliedschaft multiplikatoreffekt mutterschaft nord-süd-beziehung nutzen
    nähe parität partnerschaft priorität präsenz regierungsbeteiligung resonanz rolle rückwirkung schlüsselrolle
    spannung synergie synergieeffekt teilnahme umweltauswirkung unabhängigkeit ungleichgewicht ungleichheit
    unterrepräsentanz unterschied verbindung vereinbarkeit verhältnis verknüpfung verzahnung vorrang vorreiterrolle
    vorteil vorzug wechselbeziehung widerspruch wirkung zugehörigkeit zusammenhalt zusammenhang zusammenleben
    zusammenspiel übereinstimmung
  quality: abwegigkeit aktualität ansehen anstand aufrichtigkeit ausgewogenheit bedeutung beitrittsstatus
    bescheidenheit besonderheit besonnenheit böswilligkeit charakter charme courage deutlichkeit disziplin
    dringlichkeit durchführbarkeit dynamik effektivität effizienz ehre eigenschaft einheitlichkeit einsatzbereitschaft
    energieeffizienz entschiedenheit entschlossenheit ernst fleiß flexibilität flüchtlingsstatus förderfähigkeit
    geduld geltung genauigkeit gerechtigkeit gesetzlichkeit gesundheit gewicht glaubwürdigkeit großzügigkeit
    gründlichkeit gültigkeit heftigkeit humor ignoranz illegalität image inkohärenz inkompetenz instabilität
    instinkt integrität intensität intoleranz kandidatenstatus klarheit kohärenz komplexität kontinuität
    kostenlosigkeit kreativität lebensmittelsicherheit lebensqualität legalität legitimität menschenverstand
    menschenwürde menschlichkeit mentalität mobilität multifunktionalität mut nachhaltigkeit nachsicht
    neigung oberflächlichkeit offenheit opportunität ordnungsmäßigkeit parteilichkeit politikkohärenz
    produktivität präzision qualität realismus rechtmäßigkeit rechtssicherheit rechtsunsicherheit reichtum
    relevanz rentabilität repräsentativität ruf rückverfolgbarkeit schnelligkeit schwäche selbstbewußtsein
    selbstgefälligkeit sensibilität sicherheit sorgfalt sparsamkeit spitzfindigkeit stabilität status
    stellenwert strenge stärke tendenz toleranz tragweite transparenz treue umsicht umweltverträglichkeit
    ungenauigkeit universalität unklarheit unternehmergeist untätigkeit unzulänglichkeit unzulässigkeit
    verantwortungslosigkeit verbindlichkeit verdienst verfügbarkeit verkehrssicherheit vernunft verschiedenartigkeit
    verstand vertraulichkeit vielfalt vorsicht wachsamkeit wahrscheinlichkeit wasserqualität wert wichtigkeit
    widersprüchlichkeit wirksamkeit wohlstand würde zulässigkeit zurückhaltung zuverlässigkeit zweckmäßigkeit
    zweideutigkeit überstaatlichkeit
  text: abgeordnetenstatut abkommen abkürzung absatz abschnitt absätze agenda aktionsplan aktionsplän
    aktionsprogramm aktionsprogramme amtsblatt anhang arbeitsdokument arbeitsplan arbeitsprogramm artikel
    assoziierungsabkommen ausrichtungsprogramm ausrichtungsprogramme ausweis ausweises basisdokument beleg
    berichtsentwurf beschäftigungspakt bestimmung bild brief buch buchstabe charta corpus datenbank dienstleistungsauswei
    dienstleistungsausweis dienstleistungsausweises dokument dokumentation dossier e-mail eg-recht eg-vertrag
    egks-vertrag eintrag entschließung entschließungsentwurf entwicklungsprogramm entwurf equal-bericht
    erfolgsgeschichte erlaß erwägungsgründe eu-dienstleistungsausweis eu-recht eu-richtlinie eu-vertrag
    fassung fernsehprogramm film finanzprotokoll finanzverordnung fischereiabkomme forschungsprogramm
    forschungsrahmenprogramm foto freihandelsabkommen fresko friedensabkommen fte-rahmenprogramm fünfjahresprogramm
    gemeinplatz gemeinschaftsprogramm gemeinschaftsprogramme gemeinschaftsrecht gemeinschaftsrichtlinie
    gemeinschaftsvorschrift gerücht gesamtrechnung geschäftsordnung gesetz gesetzeskatalog gesetzesvorlage
    grundgesetz grundrechtecharta grundrechtscharta handelsabkommen handelsrecht haushaltsordnung haushaltsplan
    hilfsprogramm homepage ii-programm initiativbericht interimsabkommen jahresbericht jahresgesetzgebungsprogramm
    kapitel karte kartellrecht kernwaffensperrvertrag klartext klausel kodex kohäsionsbericht kommissionsdokument
    kommissionsmitteilung kompromißentschließung konvention kooperationsabkomme kooperationsabkommen kopie
    korpus kreis-anzeiger leader-programm lebensmittelrecht legislativprogramm leitlinie life-programm
    liste literatur lomé-abkommen manifest maßnahmenkatalog mehrjahresprogramm motto musik neuauflage
    norm ospar-konvention ospar-übereinkommen pakt papier parteiprogramm partnerschaftsabkommen positivliste
    pressemitteilung prioritätsliste privatrecht programm protokoll rahmenabkommen rahmenbeschluss rahmenbeschluß
    rahmenprogramm rahmenrichtlinie ratsverordnung rechnung rechtstext rechtsvorschrift reformpaket reformprogramm
    regel regelwerk regierungsprogramm regionalentwicklungsplan register resolution richtlinie richtlinienentwurf
    richtlinienentwürfe rubrik saatgutrichtlinie satz schreiben schrift scoreboard sendung sichtvermerk
    song spielregel sprachfassung stabilitätspakt stahlbeihilfekodex stahlbeihilfenkodex statistik statut
    steuerabkommen steuerpaket stichwort strafgesetzbuch strafrecht strategiepapier strukturfondsverordnung
    tacis-programm tagesordnung tageszeitung tarifvertrag text titel tse-verordnung tätigkeitsprogramm
    umweltinformation umweltprogramm umweltrichtlinie un-resolution unionsvertrag unterlage unterpunkt
    urban-programm verfahrensregel verfassung verhaltenskodex verhaltensregeln verordnung verordnungsentwurf
    versicherungsnachweis version vertrag verwaltungsvorschrift verzeichnis vorentwurf vorschrift völkerrecht
    wachstumspakt wasserrahmenrichtlinie weißbuch werk wettbewerbsbericht wettbewerbsrecht wettbewerbsregel
    wipo-urheberrechtsvertrag wipo-vertrag wort wortlaut zahlenmaterial zeile zeitplan zeitung zeitungsmeldung
    zertifikat zitat übereinkommen überschrift
  abstract: ablauf abstimmungsergebnis abstimmungssystem acht adresse agrarsektor akzent alibi alter alternative
    amt anbetracht angelegenheit anlass anlaß anmeldesystem anschein anzeichen aquakultur arbeitsbedingung
    arbeitsmarkt arbeitsmethode arbeitsplatz arbeitsweise arbeitswelt architektur art artenvielfalt aspekt
    atmosphäre aufgabenbereich aufgabenstellung ausgang ausgangspunkt ausnahme ausnahmezustand ausrichtung
    auswahlkriterie ausweg auswüchse autoindustrie automobilindustrie basis bedingung begriff beihilfensystem
    beispiel belang bereich beruf beschäftigung beschäftigungsbedingung beschäftigungssituation besitzstand
    bestandteil bestehen betracht bezeichnung bezugspunkt bezugsrahmen bildungswesen binnenmarkt blickpunkt
    blickwinkel branche böse bürokratie chemieindustrie dafürhalten demokratie detail devise devisenmarkt
    dialektik diktatur dimension diplomatie diskussionsgrundlage disposition druckansicht druckmittel
    ebene eckpunkt eigentum einhalt einheit einigungswerk einstimmigkeitsprinzip einzelfall einzelheit
    element endergebnis endstatus energie energiebereich energieeffizienzanforderung energiesektor entscheidungsstruktur
    entwicklungsbereich entwicklungsmodell entwicklungsniveau entwicklungsstand erachten erbe ereignis
    ergebnis ernährungswirtschaft errungenschaft erscheinung eu-ebene existenz extrem facette fach fahrzeugindustrie
    fakt faktor fall farbe farce faschismus feld fernsehen finanzierungsinstrument finanzinstrument finanzkontrollsystem
    finanzmarkt finanzrahmen finanzsystem finanzwesen fischereiindustrie fischereisektor fischereiwirtschaft
    fischindustrie form formel forschungsraum forstwirtschaft fortbestand forum fremdenverkehr funktionieren
    funktionsweis fußball föderalismus förderkonzept ganze gebilde gebot geflecht gefälle gefüge gegebenheit
    gegengewicht gegenstimme gegenstück gegenteil gehör geist geltungsbereich gemeinschaftseben gemeinschaftsinstrument
    gemeinschaftsrahmen gemeinschaftssystem gemeinwohl genehmigungssystem geometrie gerichtsbarkeit gerichtswesen
    geruch gesamtheit gesamtkomplex geschehen geschehnis geschichte geschlecht gesellschaftsmodell gesichtspunkt
    gestalt gesundheitswesen gesundheitszustand gewerbe gewissen gießkannenprinzip gleichstellungsaspekt
    grauzone grund grundfrage grundlage grundlinie grundprinzip grundsatz grundvoraussetzung grundwert
    gute haftbedingung handelshemmnis handwerk hauptgrund hauptsache haushalt haushaltsfrage haushaltslinie
    hemmnis herangehensweise herkunft hierarchie hinblick hindernis hindernisse hinsicht hintergrund hintertreffen
    humanressource höhepunkt hürde ideal identität ideologie indikator industrie informationsgesellschaft
    informationssystem informationstechnologie infrastruktur infrastrukturbereich inhalt innere instrument
    instrumentarium internet ironie justiz justizsystem kapitalmarkt karriere kategorie kern kernbereich
    kernenergie kernfrage kernstück klasse kleinigkeit klima kluft kohäsionspolitik komitologie kommunikationskanal
    kommunismus komplex komponente konfliktpunkt kontext konto kontrollsystem konvergenzkriterium kraft
    kreislauf kriterium kritikpunkt kultur kulturerbe kulturgut kunst kurs kälte lage landwirtschaft landwirtschaftssektor
    last laufbahn leben lebensbedingung lebensstandard legalausnahme lehre liberalismus linie logik luftverkehr
    luxus lücke mainstreaming marke markt marktwirtschaft materie maßnahmenpaket maßstab mechanismus medium
    meilenstein menschenleben menschenrechtsfrage menschenrechtslage menschenrechtssituation merkmal methode
    methodik meßlatte mindestanforderung mindestnorme mindeststandard ministerebene mischung mittel mittelpunkt
    modalität modell modus moral muster nachdruck nachfrage nahrungskette name nationalismus nationalität
    nationalsozialismus natur naturwissenschaft nazismus nenner netz netzwerk niveau nährboden ordnung
    organisationsstruktur paradigma paradoxon parameter partnerschaftsgrundsatz philosophie phänomen planungsinstrument
    plattform pluralismus politikbereich politikfeld populismus posten prinzip privatsektor privatwirtschaft
    problembereich profil protektionismus präzedenzfall punkt qualitätsstandard quelle rahmen rahmenbedingung
    rang rangfolge rassismus ratsebene realität rechtsfrage rechtsgrundlage rechtsinstrument rechtskultur
    rechtslage rechtsordnung rechtsprechungssystem rechtsrahmen rechtsraum rechtsstaat rechtsstaatlichkeit
    rechtssystem rechtstradition rekord religion rentensystem ressort ressource resultat rhetorik richtung
    rundfunk sache sachverhalt sanktionssystem scheideweg schengen-besitzstand schicht schicksal schlüsselelement
    schlüsselfrage schnellwarnsystem schnittstelle schutzniveau schutzsystem schwachstelle schwelle schwerpunkt
    schwerpunktbereich seele seeverkehr seite sektor selbstverständlichkeit selbstzweck sicherheitsfrage
    sicherheitssystem sinn situation sorte sozialbereich sozialmodell sozialschutzsystem sozialversicherung
    sozialversicherungssystem sozialwirtschaft spannungsfeld spektrum spitzenposition sprache spur staatsangehörigkeit
    staatsbürgerschaft stahlindustrie stand standard stau stellung steuersystem stil stimme straftatbestand
    struktur strömung stufe subsidiarität subsidiaritätsprinzip symbol symptom system szenario szene tagesordnungspunkt
    tatsache technik technologie teil teilaspekt teilbereich telekommunikation tenor thema thematik themenbereich
    themenkomplex theorie ton totalitarismus tourismus tradition treibhauseffekt triebkraft typ umfeld
    umlauf umstand umwelt umweltaspekt umweltbereich umweltfrage umweltsektor umweltstandard unionsebene
    unternehmertum unterpfand ursache ursprung ursprungslandprinzip variante verantwortungsbereich verbund
    verfahrensweise verfahrensweisen verfügung vergessenheit verkehr verlauf verursacherprinzip verwaltungsstruktur
    volksgesundheit volkswirtschaft vollbeschäftigung voraussetzung vorbedingung vorbild vordergrund vorfeld
    vorgang vorhandensein vorkommnis vorsorgeprinzip vorwand vorzeichen wahlergebnis wahrheit weg weise
    weltmarkt weltmaßstab weltordnung weltwirtschaft wendepunkt wesen wesentliche wettbewerbsbedingung
    wettbewerbskultur wettbewerbsprinzip wetter wirklichkeit wirkungsbereich wirtschaft wirtschaftsbereich
    wirtschaftsleben wirtschaftssektor wirtschaftsstruktur wirtschaftssystem wirtschaftszweig wissenschaft
    wissenschaftsbetrieb wohle wunder währungssystem währungsunion wärme zeichen zivilisation zufall zusammensetzung
    zusatz zustand zuständigkeitsbereich zusätzlichkeit zweck zweifelsfall zypernfrage ökonomie ökosystem
    überleben
  thing: abfall aggregat aktie alkohol altar altfahrzeug altfahrzeugen anlage antibiotikum anzeigetafel
    arm auge ausrüstung ausstattung auto außenhaut bahn ball barriere bauch baum bauteil behälter bein
    beleuchtung benzin bier blei block blume blut boden bombe boot brot brücke bus chemikalie computer
    dach damm ding droge eis eisen elektrizität energiequelle energieträger erdöl erdölleitung erzeugnis
    essen etikett europaflagge exemplar faden fahne fahrzeug fahrzeugbestand falle falschgeld fauna fenster
    figur finger fisch fischereiflotte fischereiressource flagge flammschutzmittel fleisch fließband flora
    flotte flugzeug flut frucht fundament futter futtermittel futtermittelzusatzstoffe fuß gas gegenstand
    gemeinschaftsflotte gerät geschenk gesicht getränk glas golfstrom grundwasser gut hand handelsware
    handy hase haustür herz hilfsmittel hintern holz hund ilisu-damm kadmium kasse katalysator kernwaffe
    kette kopf kraftfahrzeug kreuz kunststoff käse körper ladung landmin lawine lebensmittel leinen leuchten
    leuchtstofflampe licht loch luft löwe maschine material mauer medikament motor motorrad mund nahrungsmittel
    neufahrzeug neuwagen niederschlag oberflächenwasser ohr oldtimer organismus orkan paket pfeiler pferd
    pflanze pipeline pkw pool portwein pranger produkt prüfstand quecksilber reaktor rindfleisch ring
    rohstoff rollstuhl rücken rückgrat sand sardelle sardellenbestände schadholz schadstoff schaf schatten
    schiene schiff schiffskörper schlamm schlüssel schokolade schrott schwanz schwermetall schüssel sonne
    spalt sprachrohr stein stern stoff strang strom sturm stück stürme stütze substanz säule tank tanker
    tankschiff tasche telefon teppich tier tierart tierfutter tiger tisch tonträger tor torf treibhausgas
    trinkwasser tür uran verhandlungstisch verkehrsmittel verpackung vogel vogelart vorhang vorschaltgerät
    wachstumsförderer waffe wand ware wasser wasserreserve wasserressource wein welle werkstoff whisky
    wind wolf wurzel zucker zuckerrohr zug zusatzstoff zutat ölpipeline öltanker
  person: abgeordneter absolvent abteilung agentur akp-partner akteur aktionsgruppe aktionär albaner ale-fraktion
    altersklasse amerikaner anbieter andalusier angehörige anhänger ankläger anleger antragsteller anwalt
    anwohner arbeiter arbeitgeber arbeitnehmer arbeitsgruppe arbeitskraft arbeitslose armee arzt assistent
    asylbewerber asylsuchender atomenergiebehörde aufsichtsrat aufsteiger ausländer ausschuß ausschußmitglied
    ausschüsse autofahrer autohersteller automobilhersteller autonomiebehörde autor außenminister band
    bank bauer beamtenapparat beamtengruppe beamter bediensteter befrachter befürworter begleitausschuß
    begünstigter behinderter behörde beitrittskandidat benachteiligter beobachter beobachtungsstelle berater
    berichterstatter berichterstatterin berufsgruppe berufsverband besatzung beschäftigter beschäftigungsrat
    besucher beteiligter betriebsrat betroffener bevölkerung bevölkerungsgruppe bewerber bewohner botschafter
    bruder bundeskanzler bundesregierung bundestag bäuerin bürger bürgerbeauftragte bürgerbewegung bürgergesellschaft
    bürgerin bürgerinitiative bürgerinnen bürgermeister bürgerschaft bürokrat chef chinese christ christdemokrat
    club dame delegation demokrat demonstrant deutsche dichter dienststelle dienststellenleiter direktion
    direktor dolmetscher dritter drittstaatsbürger edd-fraktion eigentümer eigner einrichtung einwanderer
    einwohner einzelne einzelperson eldr-fraktion elite eltern emigrant empfänger entscheidungsträger
    entwicklungshelfer entwicklungsminister entwicklungsrat erzeuger eu-bürger eu-kommission europaabgeordneter
    europarat europol europäer euroskeptiker evp-fraktion exekutive experte extremist fachleute fahrer
    fahrzeughersteller falun-gong-bewegung familie familienbetrieb fan feind fernsehsender feuerwehr feuerwehrleute
    finanzinstitution finanzkontrolleur finanzminister firma fischer fischereiausschuß fischereiorganisation
    fluggesellschaft flüchtling forscher forschungseinrichtung fragesteller fraktion fraktionsvorsitzender
    franzose frau freiheitliche freiwillige freund föderalist föderation führer fürsprecher garant gast
    gastgeber geber gebietskörperschaft gefangener gefolge gegner geldgeber gemeinde gemeinschaft gemeinschaftsinstitution
    general generaldirektion generaldirektor generalsekretariat generalsekretär generalstaatsanwalt generalstaatsanwaltschaft
    generation gericht gerichtshof geschädigter geschäftsführer gesellschaft gesetzgeber gesprächspartner
    gewerkschaft gmbh gott gouverneur gremium großkonzern großmacht großunternehmen gruppe gruppierung
    gründer gründungsväter grüne guerilla handwerker haushaltsausschuß haushaltsbehörde haushaltskontrollausschuß
    helfer herr hersteller hilfsorganisation historiker häftling händler hüterin immigrant individuum
    innenminister inspektor instanz institut institution interessengruppe interpret investitionsbank investor
    israeli journalist jude judikative jugend jugendliche junge jurist justizbehörde justizminister justizorgan
    kabinett kammer kandidat kapitalist kartellamt katholik kind kirche klassifizierungsgesellschaft kleinunternehmen
    klub koalition koalitionsregierung kollege kollegin kollegium komitee kommissar kommissarin kommission
    kommissionsmitglied kommissionsmitglieder kommissionspräsident kommunist konfliktpartei konkurrent
    konservative kontrolleur konvent konzern koordinator kosovo-albaner kosovoalbaner kreditkartengesellschaft
    kriegsgefangene kriegsverbrechertribunal kritiker kulturausschuss kunde kuwaiter käufer könig körperschaft
    künstler labour-fraktion lama landesbank landsmann landwirt landwirtschaftsausschuss lebensmittelbehörde
    legislative lehrer lehrkraft leiter leiterin letztbesitzer leute liberale liga linke lobbyist lord
    loyalist mafia mann mannschaft mazedonier meister mensch menschenrechtler menschenrechtsaktivist menschenrechtskommission
    menschheit militär miliz minderheit minderheitsregierung minister ministerium ministerpräsident ministerrat
    mister mitarbeiter mitbürger mitbürgerin mitglied mittelstand moslem multi musiker muslim mutter mädchen
    nachbar nachfolger nation nationalspieler nationalversammlung neonazi neuwagenkäufer ngl-fraktion
    ngo nichtregierungsorganisation nutzer obdachlose opfer opposition orchester organ organisation organisator
    palästinenser parlament parlamentarier parlamentsabgeordneter parlamentsmitglied parlamentspräsident
    partei partner patient person personal persönlichkeit plenum politiker polizei polizeikräfte polizist
    portugiese ppe-de-fraktion ppe-fraktion praktikant premierminister presse priester prinz privatperson
    produzent professor präsident präsidentin präsidentschaftskandidat präsidium prüfdienst pse-fraktion
    publikum quästor radikale rasse ratsmitglied ratspräsident ratsvorsitzender rebell rechnungshof rechtsausschuss
    rechtsausschuß redner rednerin reeder regierung regierungschef regierungskoalition regierungspartei
    regime reiche religionsgemeinschaft rentner rentnerpartei repräsentant republikaner richter ruderer
    russe sachverständige sachverständigenausschuß sachverständiger schauspieler scheich schiedsrichter
    schiffseigner schriftsteller schuldige schüler seeschiffahrtsorganisation sekretariat selbständige
    senat sender serbe sicherheitsberater sicherheitsrat sohn soldat sonderbeauftragt sozialdemokrat sozialist
    sozialpartner spanier sparkasse spekulant spieler sponsor sprecher sprecherin staat staatengemeinschaft
    staatsangehörige staatsanwalt staatsanwaltschaft staatschef staatsführung staatspräsident staatssekretär
    stadtverwaltung stahlunternehmen star star-ausschuß steuerzahler stiftung strafverfolgungsbehörde
    streitkraft student syrer tdi-fraktion team teilnehmer terrorist tibeter tochter tote trainer truppe
    träger täter türke uen-fraktion umweltausschuß umweltminister umweltorganisation un-generalsekretär
    un-menschenrechtskommission un-sicherheitsrat unbekannte union unionsbürger unterhaus unterhändler
    unternehmen unternehmer untersuchungsausschuß urheber urlauber vater verantwortliche verband verbraucher
    verbrechensopfer verbündeter verdächtige verein verfasser verfasserin verfechter verhandlungspartner
    verkehrsausschuß verletzter vermittlungsausschuß vermißter versicherungsgesellschaft vertreter vertriebener
    verursacher verwaltungsgremium veterinäramt vizepräsident vizepräsidentin volk volksgruppe volkspartei
    volksvertreter vorbereitungsgruppe vorgänger vorgängerin vorredner vorrednerin vorreiter vorsitzend
    vorstand völkergemeinschaft weihnachtsmann weltbank weltbevölkerung weltgesundheitsorganisation welthandelsorganisation
    wertegemeinschaft wettbewerbsbehörde wiederaufbau-agentur wirtschaftsakteur wirtschaftsausschuß wirtschaftsgemeinschaft
    wissenschaftler wissenschaftlerinn wohlfahrtsverbände wähler währungsfonds zentralbank zentralregierung
    zeuge zielgruppe zivilbevölkerung zivilgesellschaft zivilist zivilschutztruppe zuschauer zypriot öffentlichkeit
    ölgesellschaft österreicher übersetzungsdienst überwachungsausschuß
  place: agrarregion akp-land akp-länder akp-staat alpen atlantikküste aufnahmeland ausland autobahn außengrenze
    außenwelt bahnhof balkan balkanland balkanregion beitrittskandidatenländer beitrittsland berg bewerberländer
    bibliothek binnenwasserstraßen bord boyne-mündungsgebiet bundesland bundesrepublik bundesstaat burg
    bühne büro departement dorf drittland drittstaat dschungel ecke eingang einzelstaat einzugsgebiet
    empfangsstaat empfängerland entwicklungsland erde eu-land eu-mitgliedstaat eu-staat exil ferne festland
    festung feuchtgebiet flaggenstaat flughafen fluß flußgebietseinheit fläche freihandelszone front fördergebiet
    garten gebiet gebäude gefängnis gelände gemeinschaftsgewässer gerichtsstand gewässer golf grab grenze
    grenzgebiet grenzregione großstadt grundschule gymnasium hafen halbinsel halle hauptstadt haus heimat
    heimatland heimatregion herkunftsland himmel hochschule hof hoheitsgebiet hölle ices-gebiet industriestaat
    innenstadt insel inselgebiet inselregione inselstaat kanal karibik keller kernkraftwerk kernkraftwerke
    kindergarten klinik kommune konfliktgebiet kontinent krankenhaus kreis krisengebiet kulturraum königreich
    küste küstengebiet küstenregion laden lager land landesteil landkreis landschaft lebensraum meer mitgliedsland
    mitgliedsstaat mitgliedstaat mitte mittelfeld mittelmeerländer mittelmeerraum mittelmeerregion molukken
    museum mutterland nachbarland nachbarschaft nachbarstaat nationalstaat norden nordteil oberflächengewässer
    ort osten ozean peripherie planet platz plenarsaal provinz rand randlage randregion rathaus raum region
    reich republik restaurant rom saal sackgasse sauna schloss schule schutzgebiet see seegrenze siedlung
    sitz spitze stadt stadtteil stadtviertel stahlwerk standort station stelle strand straße superstaat
    süden terrain territorium theater transitland tunnel ufer uferstreifen umgebung unionsländer universität
    universum ursprungsland vaterland verkehrsweg volksrepublik wahlkreis wald welt weltall weltregion
    werkstatt westen wohnhaus wohnsitz wohnung zentrum zimmer zone
  time: abend alltag amtsperiode amtszeit anfang april arbeitsleben arbeitszeit augenblick august beginn
    berichtszeitraum berufsleben datum dauer dezember dienstag donnerstag ende epoche etappe februar flitterwoch
    freitag freitagabend frist frühjahr fünfjahreszeitraum geburtstag gegenwart gültigkeitsdauer halbjahr
    halbzeit haushaltsjahr herbst jahr jahrestag jahrhundert jahrtausend jahrzehnt januar juli juni kürze
    laufzeit lebensdauer legislaturperiode mai mal millennium minute mittwoch moment monat montag morgen
    märz nachmittag nacht november oktober pause periode phase planungszeitraum programmplanungsperiode
    programmplanungszeitraum rechnungsjahr redezeit ruhestand runde saison samstag schluß schonzeit sekunde
    september sitzungsperiode sommer sonnabend sonntag stadium stunde tag termin uhr urlaub valentinstag
    vergangenheit vorabend vorjahr vormittag vorruhestand wahlperiode weihnachten winter woche wochenende
    zeit zeitalter zeitpunkt zeitrahmen zeitraum zukunft zwischenzeit übergangsfrist übergangsphase übergangszeit
    übergangszeitraum
  quantity: abstand anteil anzahl arbeitslosenquote arbeitslosenrate aufkommen aufschlag ausmaß bestand
    bestände betrag bevölkerungszahl bip bisschen breite bruttoinlandsprodukt bruttosozialprodukt budget
    dollar drittel durchschnitt dutzend eigenmittel einheitswährung einkommen einkünfte einnahme entfernung
    entwicklungsfonds erzeugerpreis eu-haushalt eu-mittel eur euro fangquote finanzausstattung finanzkapital
    finanzmittel fischereikapazität flottenkapazität fonds franc frauenanteil fördermittel fülle fünftel
    gebühr gehalt geld gemeinschaftshaushalt gemeinschaftsmittel gesamtbetrag gesamtfangmenge gesamtsumme
    geschwindigkeit grad gramm grenzwert großkapital großteil grundwasserspiegel größe größenordnung haushaltsmittel
    hektar hundert hunderttausend hälfte höchstbetrag höhe kapital kapitalsteuer kapitalströme kilometer
    kindersterblichkeit kohäsionsfond kohäsionsfonds kosten kubikmeter lebensunterhalt lichtjahr liter
    lohn länge marktanteil maschinenleistung masse maß mehrheit mehrwert mehrwertsteuer mehrzahl menge
    meter milliarde million mindestlohn mindestmaß minimum mittelausstattung nummer obergrenze pfund preis
    pro-kopf-bip pro-kopf-einkommen profit prozent prozentpunkt prozentsatz quadratmeter quote reihe rente
    reserve rest richterskala risikokapital sozialfonds steuer steuereinnahme steuergeld steuersatz strukturfond
    strukturfonds strukturfondsmittel summe tausend temperatur tempo tiefe tobin-steuer tonnage tonne
    tranch transportkosten umfang umsatz umweltkosten unionshaushalt us-dollar verbrauchssteuer vermögen
    vielfache vielzahl viertel volumen wassergebühr wasserpreis watt wechselkurs währung zahl zehntausend
    zentimeter ziffer überschuß
event_nouns: abfahrt abfertigung abflug abgang abkehr abkühlung ablenkung ablösung abnahme abreise abriss
  abrüstung abschaltung abschreckung abschuss absetzung absicherung abspaltung abstieg abwehr abwertung
  amnestie anbau anbindung andrang aneignung anfechtung anfertigung anflug ankauf annexion anreise anschluss
  anspannung ansteckung ansturm anteilnahme antritt anwerbung arthritis attacke aufbereitung aufbewahrung
  aufbruch aufführung aufholjagd aufmarsch aufprall aufruhr aufrüstung aufstand aufstieg aufzucht ausbruch
  ausfall auslieferung ausreise ausrottung ausscheiden ausschluss ausstieg austritt auswanderung ausweisung
  auszählung auszeichnung auszug bankrott beantragung bearbeitung bebauung bedienung beeinflussung beerdigung
  befestigung befolgung befreiung befruchtung begierde begnadigung begräbnis beherrschung beisetzung bekanntgabe
  bekanntmachung bekehrung belagerung belästigung belebung belehrung belohnung benachteiligung benutzung
  bergung berichterstattung berichtigung beruhigung berührung beschädigung beschaffung beschimpfung beschlagnahme
  beschuss besiedlung besserung bestattung bestechung besteigung betäubung bevorzugung bewachung bewaffnung
  bewährung boykott bronchitis bündelung deportation deutung dominanz dosierung drosselung duldung durchfahrt
  ehrlichkeit eifer eifersucht eignung einbürgerung einmarsch einsamkeit einstieg einsturz eintritt einweisung
  einwirkung entbindung enteignung entführung enthüllung entnahme entwaffnung entziehung epidemie epilepsie
  erbrechen erforschung erholung erkennung erkundung erlass erledigung erlösung ermahnung ermäßigung ermutigung
  ernte eroberung erpressung erregung erschießung erschöpfung erwärmung erwerb erwiderung eskalation euphorie
  expansion fahndung feindschaft fertigung feuerpause freisetzung freispruch freundlichkeit frust fürsorge
  gastfreundschaft gedenken gefangenschaft geheimhaltung geiselnahme gelassenheit genesung genuss gesang
  gewöhnung gier gliederung gnade haft härte heilung heimkehr heirat herausgabe hetze hilflosigkeit hingabe
  hochzeit höflichkeit identifizierung impfschutz import improvisation inbetriebnahme inspiration instandhaltung
  instandsetzung interaktion intrige invasion irritation jubel kollision komplikation konsum kränkung
  krönung lähmung landung leugnung leukämie lieferung linderung loyalität lüge marsch meditation meisterschaft
  meuterei milderung minderung missachtung missbilligung missverständnis mitsprache moderation montage
  müdigkeit mutation nachbesserung nachfolge nachprüfung nervosität neuregelung neutralität niederschlagung
  nötigung offenbarung offenlegung pleite plünderung provokation prügelei psychose putsch randale rebellion
  reduktion rehabilitation reife reizung rekonstruktion resignation revanche revolte rezession rivalität
  rückfahrt rückreise schädigung scheidung schießerei schlaf schlägerei schlichtung schmuggel schonung
  schwächung schwangerschaft schwankung schwellung schwindel selbstbewusstsein sicherstellung sichtung
  spaltung speicherung sperrung staunen stilllegung stillstand sturz sucht tanz täuschung teilhabe tilgung
  tötung trauerfeier traurigkeit triumph übelkeit überfahrt überflutung überforderung überführung überlastung
  überlegenheit übermittlung übernachtung übertreibung umkehr umleitung umsturz umtausch umwandlung umzug
  ungeduld ungewissheit unmut unschuld unterbringung unterschlagung unterwerfung untreue verabreichung
  verachtung verarbeitung verbannung verbundenheit verdrängung verehrung vereidigung verfall verfilmung
  verführung vergebung vergrößerung verklärung verkleinerung verkündung verleihung verleumdung verlobung
  vermehrung vernichtung verpflegung versagen versand verschmelzung verschuldung verschwörung versetzung
  vertreibung verwahrung verwandlung verwechslung verwunderung verwundung verzehr verzeihung vorbeugung
  vorfreude vormarsch waffenstillstand wanderschaft wehmut weitergabe widerruf widmung wiederholung wiedersehen
  wiederwahl wohlwollen wurf zerschlagung zertifizierung zeugung zorn zubereitung zucht zufuhr zumutung
  zusammenlegung zusammenschluss zusammenstoß zustellung zuteilung zuwachs zuwendung
other_nouns: baby erwachsene schwester ehemann ehefrau onkel tante großmutter großvater oma opa enkel
  freundin königin kaiser fürst graf herzog ministerin kanzler kanzlerin abgeordnete beamte offizier angeklagte
  ärztin krankenschwester lehrerin ingenieur leser sänger maler regisseur sportler manager besitzer verkäufer
  pilot passagier tourist koch kellner pfarrer bischof papst vorsitzende held landtag ausschuss fabrik
  supermarkt hotel kneipe café kino labor küche schlafzimmer wohnzimmer treppe garage turm gasse park
  wiese hügel tal fluss bach wüste mond wolke bezirk gegend oberfläche wagen lastwagen fahrrad taxi rad
  reifen rechner kamera fernseher radio bildschirm tastatur drucker werkzeug batterie kabel knopf software
  datei zeitschrift blatt pass stift album lied roman gedicht stuhl schreibtisch bett sofa sessel regal
  schrank lampe spiegel decke kissen handtuch kiste kasten koffer korb flasche tasse teller topf pfanne
  messer gabel löffel ofen kühlschrank seil hammer nagel nadel spielzeug puppe gewehr pistole schwert
  rakete panzer hemd kleid rock hose mantel jacke anzug hut mütze schuh stiefel kleidung brötchen butter
  milch sahne ei wurst huhn reis nudel pizza suppe salat soße kuchen salz pfeffer mehl obst apfel banane
  zitrone gemüse kartoffel tomate zwiebel getreide kaffee tee saft zigarette tablette öl kohle sauerstoff
  säure metall stahl kupfer gold silber leder wolle staub schnee regen beton zelle virus nase lippe zahn
  zunge haar hals schulter knie brust magen lunge leber niere gehirn haut knochen muskel katze kuh schwein
  maus bär gras mittag frühling mark franken cent münze kilogramm paar klavier gitarre
contractions:
  zur: zu
  zum: zu
  im: in
  ins: in
  am: an
  ans: an
  aufs: auf
  ums: um
  beim: bei
  übers: über
verb_last: true
