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
    geste geständnis heiratsantrag kommissionsvorschlag kompliment legislativvorschlag mitteilung nickerchen
    pause probefahrt prognose radtour rast reformvorschlag richtlinienvorschlag rundfahrt rundgang scherz
    spaziergang spaziergänge sprung test therapie tour umfrage unterscheidung untersuchung urlaub verbesserungsvorschlag
    verbeugung vergleich verordnungsvorschlag versprechen versprechung versuch vorhaltung vorhersage vorschlag
    vorwurf wanderung weltreise werbung zielvorgabe zugeständnis zusage änderung änderungsvorschlag äußerung
    übersetzungsfehler übung
  haben: absicht angst anzeigepflicht arbeitsmöglichkeit auftritt auswirkung bedenken befugnisse befürchtung
    beschäftigungschance beschäftigungsmöglichkeit beschäftigungsproblem bürgerrecht charme defensivproblem
    durchführungsbefugnisse eigentumsrecht einfluss einflußmöglichkeit entscheidungsbefugnis entscheidungsfreiheit
    entwicklungspotential entwicklungsproblem erfolg evokationsrecht finanzinteresse furcht gespräch glaubwürdigkeitsproblem
    grundrecht handlungsmöglichkeit hauptanliegen hauptaufgabe hauptproblem hauptverantwortung hauptziel
    havarie hoffnung humor initiativrecht interesse interventionsmöglichkeit kernaufgabe konsultationsrecht
    kontakt kontrollbefugniß kontrollmöglichkeit kooperationsmöglichkeit lösungsmöglichkeit marketingproblem
    marktproblem menschenrecht mitentscheidungsrecht mitleid mißtrauen multiplikatoreffekt phantasie ratspräsidentschaft
    rechenschaftspflicht rechte regelungsbefugnisse rentenanspruch respekt riesen-chance rückwirkung sachkenntnis
    sachverstand schlüsselrolle schmerz sehnsucht selbstbewußtsein streit tragweite umweltauswirkung umweltproblem
    unfall unterredung urheberrecht verantwortungsbewußtsein verantwortungsgefühl vermutung vertrauen
    vorrecht vorreiterrolle wasserproblem wertvorstellung wirkung wunsch zielsetzung zukunftschance zweifel
    übersetzungsproblem
  treffen: abkommen abmachung absprache abstimmungsentscheidung abwägung annahme anordnung aussage auswahl
    beschluss beschluß durchführungsmaßnahme einschätzung einzelentscheidung einzelmaßnahme entscheid
    entscheidung entschluss entschluß fehlentscheidung festlegung feststellung grundsatzentscheidung hilfsmaßnahme
    kaufentscheidung maßnahme mehrheitsentscheidung personalentscheidung prognose regelung schutzmaßnahm
    schutzmaßnahme sicherheitsvorkehrung untersagungsentscheidung unterscheidung verabredung vereinbarung
    verfügung vorauswahl vorbereitung vorentscheidung vorhersage vorkehrung vorsichtsmaßnahme vorsorge
    vorsorgemaßnahme wahl übereinkommen übereinkunft
  führen: aufsicht auseinandersetzung aussprache beitrittsverhandlung beweis bezugsgespräch debatte dialog
    diskussion dringlichkeitsdebatte einzelgespräch ermittlung feldzug friedensgespräch friedensverhandlung
    gedankenaustausch gespräch golfkrieg informationskampagne interview kampagne kampf koalitionsverhandlung
    korrespondenz krieg leben nachweis prozess prozeß ratsvorsitz rechtsstreit regie selbstgespräch sondierungsgespräch
    streit streitgespräch tarifverhandlung telefonat telefongespräch unterhaltung unterredung verhandlung
    verhör wahlkampf weltkrieg
  nehmen: abschied anlauf bad bezug dusche einblick einfluss einfluß einsicht rache rücksicht stellung
  geben: anregung anweisung auskunft befehl einschätzung einverständnis einwilligung empfehlung entwarnung
    erklärung erlaubnis hilfestellung hinweis interview konzert kuss ohrfeige rat ratschlag rückmeldung
    stoß teilantwort tipp tritt unterricht unterstützung versprechen zusage zusicherung zustimmung
  leisten: abbitte amtseid amtshilfe anzahlung arbeit aufbauwerk aufklärungsarbeit außenhilfe beihilfe
    beistand beitrag dienst eid entwicklungshilfe entwicklungszusammenarbeit gegenwehr gemeinschaftshilfe
    hilfe hilfestellung kleinarbeit meineid militärdienst nahrungsmittelhilfe nothilfe pionierarbeit rechtshilfe
    schwerstarbeit schwur sonderfinanzhilfe sterbehilfe strukturhilfe umweltarbeit unterschrift unterstützung
    verzicht vorarbeit vorauszahlung vorbereitungsarbeit wehrdienst widerstand zahlung zivildienst zwangsarbeit
    überzeugungsarbeit
  stellen: anforderung anfrage antrag asylantrag bauantrag beitrittsgesuch beweisantrag diagnose eilantrag
    forderung gegenfrage gesuch insolvenzantrag kompromißänderungsantrag nachfrage nichteinmischungsantrag
    prognose rückfrage strafantrag strafanzeige verfahrensantrag zusatzfrage zwischenfrage
  halten: ansprache ausschau einzug festrede grabrede laudatio mittagsschlaf plädoyer predigt präsentation
    rede referat rückschau rücksprache trauerrede vorlesung vortrag wache winterschlaf
  durchführen: analyse asylverfahren ausbildungsmaßnahme aussprache befragung behandlung beobachtungsmission
    berechnung betriebsverlagerunge bombardement bombardierung bse-test cost-benefit-analyse debatte devisentransaktion
    disziplinarverfahren durchsuchung eingriff einzelmaßnahme entwicklungsprojekt erhebung ermittlung
    experiment finanzkontrolle finanztransaktion gefahrguttransport gegenmaßnahme gemeinschaftsmaßnahme
    gerichtsverfahren gesetzgebungsverfahren grenzkontrolle hafenstaatenkontrolle halbzeitbewertung harmonisierung
    haushaltskontrolle hilfsmaßnahme informationskampagne informationsmaßnahm infrastrukturprojekt inspektion
    interventionsmaßnahme interview konsultationsverfahren kontrolle kooperationsprojekte kosten-nutzen-analyse
    meinungsaustausch messung minireform operation pilotprojekt prüfung razzia rechnungsprüfung reparatur
    risikoanalyse risikobewertung sanierung schlußabstimmung screening strafverfahren strukturmaßnahme
    studie säuberung test transfer umfrage umsiedlung umweltsanierung untersuchung vergemeinschaftung
    vermittlungsverfahren verrechnung versuch verwaltungsreform verwaltungsverfahren vorabkontrolle vorbereitungsarbeit
    vorschriftenänderung vorsorgemaßnahme wartung wassertransfer wiederaufforstung wirtschaftsblockade
    wirtschaftsreform zählung überprüfung
  vornehmen: abbau abgrenzung absenkung abtreibung abwicklung abwägung abänderung analyse angleichung
    anhebung anpassung aufwertung auswahl ausweitung auswertung begrenzung benennung berechnung beurteilung
    bewertung durchsuchung eingriff einschätzung einteilung eintragung ergänzung ersetzung gebietseinteilung
    gesamtbewertung halbzeitbewertung harmonisierung kennzeichnung kontrolle koordinierung korrektur kürzung
    lockerung messung mittelzuweisung neugestaltung operation optimierung paradigmenwechsel prüfung quotenkürzung
    quotenübertragung rechtsangleichung reparatur risikobewertung straffung umbau umstellung umverteilung
    unterscheidung untersuchung verbesserung vereinfachung vereinheitlichung vergleich verhaftung verknüpfung
    verkürzung verlagerung verlegung verringerung verschärfung vertragsänderung veränderung wechsel zahlung
    zuordnung zusammenfassung zuweisung änderung überprüfung übertragung
  begehen: anschlag betrug betrügereien delikt diebstahl ehebruch einbruch fahrerflucht fehler fehlverhalten
    foul geldfälschung gewalttat gräueltat handlung irrtum kriegsverbrechen körperverletzung menschenrechtsverletzung
    mißbrauch mord ordnungswidrigkeit raub raubüberfall selbstmord steuerbetrug steuerhinterziehung straftat
    suizid sünde tat terroranschlag totschlag unfallflucht verbrechen verrat verstoß vertragsbruch völkermord
    überfall
  erleiden: absturz anfall beeinträchtigung bruch einbuße fehlgeburt fehlschlag gehirnerschütterung havarie
    herzinfarkt herzstillstand infarkt kopfverletzung mißerfolg nervenzusammenbruch niederlage prellung
    rauchvergiftung rückfall rückschlag rückschritt schaden schlaganfall schnittverletzung schock unfall
    unglücksfäll verbrennung verletzung verlust zusammenbruch
  üben: kritik nachsicht rache selbstkritik vergeltung verrat verzicht zurückhaltung
  ausüben: druck einfluss einfluß forschungstätigkeit gewalt herrschaft kontrolle macht tätigkeit wirkung
    wirtschaftstätigkeit zwang
  unternehmen: anstrengung ausflug exkursion expedition fahrt fluchtversuch reise rettungsversuch selbstmordversuch
    spaziergang staatsstreich tour versuch vorstoß wanderung
  abgeben: angebot bekenntnis beurteilung bewerbung bewertung einschätzung empfehlung erklärung grundsatzerklärung
    kommentar prognose regierungserklärung schuss schuß schätzung statement stellungnahme stimmerklärung
    urteil versprechen warnschuss werturteil zusage zuverlässigkeitserklärung
  spielen: rolle schlüsselrolle
  erheben: anklage anschuldigung anspruch beschwerde einspruch einwand forderung klage protest vorwurf
    widerspruch
  erteilen: absage anweisung auftrag auskunft befehl erlaubnis genehmigung rat ratschlag rüge unterricht
    weisung zustimmung
  erhalten: hilfe unterstützung
  finden: anerkennung anwendung beachtung berücksichtigung erwähnung verbreitung verwendung zustimmung
  erfahren: aufwertung veränderung würdigung änderung
  treiben: außenhandel handel missbrauch mißbrauch sport
  betreiben: agrarpolitik alkoholpolitik asylpolitik aufklärung außenhandel außenpolitik beihilfepolitik
    beschäftigungspolitik demagogie devisenhandel devisenspekulation drogenhandel dumping einwanderungspolitik
    energiepolitik entwicklungspolitik fischereipolitik fiskalpolitik flüchtlingspolitik forschung gesundheitspolitik
    handel handelspolitik haushaltspolitik innenpolitik kooperationspolitik krisenmanagement kulturpolitik
    menschenhandel menschenrechtspolitik mißwirtschaft personalpolitik preispolitik propaganda raumordnungspolitik
    regionalpolitik risikomanagement schiffbau sicherheitspolitik sozialdumping sozialpolitik spionage
    steuerpolitik tierhaltung umweltpolitik umweltschutz verbraucherpolitik verkehrspolitik verteidigungspolitik
    vetternwirtschaft waffenhandel wahlkampf wasserpolitik werbung wettbewerbspolitik wirtschaftspolitik
  abhalten: ausschußsitzung aussprache bundestagswahl europawahl fragestunde geberkonferenz generalversammlung
    gesprächsrunde gipfeltreffen plenarsitzung plenartagung pressekonferenz präsidentschaftswahl regierungskonferenz
    schweigeminute sitzung sondergipfel treffen veranstaltung verhandlungsrunde versammlung zusammenkunft
  verüben: angriff anschlag attentat bombenanschlag brandanschlag diebstahl einbruch handlung massaker
    militärputsch mord raubüberfall staatsstreich straftat tat terroranschlag verbrechen überfall
  fassen: beschluss beschluß entschluss entschluß mehrheitsbeschluß plan ratsbeschluß vorsatz
  fällen: beschluss einzelentscheidung entscheid entscheidung mehrheitsentscheidung urteil werturteil
  ziehen: bilanz fazit folgerung resümee schluss schlussfolgerung vergleich
  tragen: eigenverantwortung mitschuld mitverantwortung schuld verantwortung
  hegen: absicht befürchtung groll haß hoffnung misstrauen mißtrauen verdacht wunsch zweifel
  ablegen: amtseid beichte bekenntnis eid gelübde geständnis prüfung schwur
  einlegen: berufung beschwerde einspruch pause protest revision veto widerspruch
  erstatten: anzeige bericht meldung strafanzeige
  tätigen: anruf aussage devisentransaktion einkauf finanztransaktion investition kauf zahlung überweisung
  vollziehen: kurswechsel wandel wechsel
  anstellen: berechnung betrachtung ermittlung nachforschung reflexion spekulation untersuchung vergleich
    vermutung überlegung
  erbringen: beweis finanzdienstleistung hilfeleistung hilfsleistung leistung nachweis
  ergreifen: durchführungsmaßnahme einzelmaßnahme flucht gegenmaßnahme hilfsmaßnahme interventionsmaßnahme
    maßnahme strukturmaßnahme vorsorgemaßnahme
  verrichten: arbeit dienst gebet
  abstatten: antrittsbesuch besuch gegenbesuch staatsbesuch
  werfen: blick
  versetzen: schlag stoß tritt
  schenken: aufmerksamkeit beachtung
  unterbreiten: angebot kommissionsvorschlag legislativvorschlag reformvorschlag richtlinienvorschlag
    verordnungsvorschlag vorschlag änderungsvorschlag
  empfinden: bedauern bewunderung haß
  leiden: an+aids
pairs:
  machen: abitur abrechnung abschluss abstrich abtreibung agrarpolitik annahme anpassung anruf ansage
    anzahlung anzeige asylpolitik auf+suche auflage aufnahme aufstellung aufwartung aufzeichnung ausführung
    ausgabe ausnahme außenpolitik befragung behandlung bekanntschaft berechnung berufsausbildung besichtigung
    bestandsaufnahme bestellung bruchlandung bse-test buchung bummel chemotherapie darstellung denkfehler
    dienst dienstreise diät drehung dummheit eingabe eingeständnis einkauf einsatz einschränkung einsparung
    eintrag einwand einzahlung energiepolitik entwicklung entzug ergänzung evaluierung examen exkursion
    ferien festlegung flüchtlingspolitik fortbildung fund führung gedanke geschenk geschäft gesundheitspolitik
    gewinn gymnastik handbewegung handstand hausaufgabe haushaltspolitik hoffnung illusion innenpolitik
    interview inventur investition karriere kehrtwende knicks kniebeuge kommentar kompromiss kompromiß
    kontrolle kopfstand korrektur kosten-nutzen-analyse kreuzfahrt kulturpolitik kur kurs lehre liebeserklärung
    liegestütz lobbyarbeit massage meldung messung mittagspause mittagsschlaf mühe neuanfang notiz notlandung
    offerte operation optionsgeschaft party personalpolitik picknick pilotprojekt plan planung politik
    praktikum probe profit projekt propaganda präsentation prüfung psychotherapie rechenfehler recherche
    regionalpolitik reklame reparatur reservierung risikoanalyse rückschritt rückzieher rückzug salto
    sanierung schenkung schläfchen schritt schulabschluss schulung schwangerschaftstest schätzung screening
    seminar skizze sorge sozialpolitik spende sport stadtrundfahrt start steuerpolitik stichprobe studie
    studium tausch training umschulung umstellung umweg umweltpolitik unfall veranstaltung verkehrspolitik
    verlust volontariat voraussage vorbehalt vorbereitung vorführung vorgabe vorstellung vortrag wahlkampf
    wandel wartung weiterbildung wendung wettbewerbspolitik wette wirtschaftspolitik witz yoga zahlung
    zeichnung zeitreise zivildienst zwischenstopp öffentlichkeitsarbeit überarbeitung übersetzung überstunde
    überweisung
  haben: abneigung abscheu absturz achtung affäre ahnung aids aktualität akzeptanz albtraum allergie ambition
    anfall angewohnheit anhörung anlass anliegen anpassungsfähigkeit anrecht anreiz ansatz ansehen ansicht
    anspruch anstand anteil appetit arbeitserlaubnis arbeitsverhältnis asthma asylrecht atemnot aufenthalt
    auffassung aufgabe auftrag aufwand ausbildung ausdauer ausdehnung auseinandersetzung ausrede ausschußsitzung
    aussicht aussprache ausstrahlung autonomie autounfall bauchschmerz bedarf bedeutung bedürfnis befugnis
    begabung begegnung behinderung beitrittsstatus berechtigung bereitschaft beschwerde beschäftigungsstrategie
    besonderheit besprechung bestreben bestrebung bewunderung bewusstsein bewußtsein beziehung bezug bitte
    bluthochdruck blutung chance courage debüt defizit denkweise depression diabetes dienst differenz
    dilemma diskussion disziplin dreistigkeit dringlichkeit durchfall durst dynamik effekt ehrfurcht ehrgeiz
    eigeninitiative einblick eindruck einfall einsicht einstellung einwand empfindung energieverbrauch
    entwicklungsziele entzündung erbarmen erfahrung erinnerung erkrankung erkältung erlaubnis erlebnis
    erwartung fehlgeburt fieber flexibilität flugangst flüchtlingsstatus freiheit freizügigkeit freude
    frieden funktion fähigkeit gedanke geduld gedächtnis gefühl gelegenheit geltung gemeinsamkeit genehmigung
    genugtuung geschlechtsverkehr gespür gesundheit gewissensbiss gewissheit gewißheit gewohnheit glaube
    glaubwürdigkeit grippe gültigkeit halluzination halsschmerz haltung handelsbeziehung handlungsbedarf
    hang hass haß heimweh hemmung heranführungsstrategie herzinfarkt hilfsbedarf hochachtung hunger husten
    hypothese höhenangst idee image infarkt infektion instinkt integrität kandidatenstatus kenntnis klarheit
    know-how kollektivrechtsverständnis kompetenz konferenz konflikt konkurrenz konsequenz kopfschmerz
    krach kraft kraftstoffverbrauch krampf krankheit krebs kummer langeweile lebensqualität legitimation
    legitimität leitung liebeskummer lungenentzündung lust macht mandat mangel manko meinung meinungsaustausch
    meinungsfreiheit meinungsverschiedenheit menschenverstand menschenwürde mentalität migräne misserfolg
    mitbestimmung mitgefühl mitspracherecht mißerfolg motiv mut möglichkeit mühe nachholbedarf nachsicht
    nebenwirkung neigung nervenzusammenbruch not notwendigkeit nutzen oberaufsicht operation orgasmus
    panik panne pause pest pflicht pilotfunktion plan plenarsitzung potential potenzial premiere priorität
    problem prüfung recht rechtsanspruch rechtspersönlichkeit rechtsschutz rechtsverständnis reformstrategie
    reformziel relevanz rolle ruf rückenschmerz rückfall rückhalt rückstand scheu schirmherrschaft schlaganfall
    schnupfen schuld schuldgefühl schulung schwierigkeit schwäche selbstverständnis selbstvertrauen seminar
    sensibilität sex sichtweise sieg sitzung skepsis skrupel sorge souveränität spaß stabilität stimmrecht
    streitigkeit stress stromverbrauch störung sympathie symptom synergieeffekt tagung talent tendenz
    todesangst toleranz training traum treffen umgang umweltziel unbehagen unterhaltung unternehmergeist
    unterricht unterstützung uraufführung verabredung verantwortlichkeit verantwortung verbindlichkeit
    verbindung verbrauch vergnügen verhältnis verlangen verlauf verletzung verlust verpflichtung versammlung
    verspätung verständnis vertrauenskrise verwaltungsaufwand vetorecht vision vollmacht vorbehalt vorbildfunktion
    vorgehensweise vorhaben vorherrschaft vorkenntnis vorliebe vorrang vorsitz vorsprung vorstellung vorsätz
    vorurteil waffenerfahrung wahlrecht wasserverbrauch wichtigkeit wille wirksamkeit wissen wut würde
    zahnschmerz zielvorgabe zugang zugriff zulassung zulauf zusammenarbeit zusammenbruch zusammenkunft
    zustimmung zuständigkeit zutritt zuversicht ähnlichkeit ärger überblick übersicht überzeugung
  treffen: abgrenzung bestimmung bewertung einigung einteilung schutzvorkehrung sonderregelung verständigung
    voraussage vorgabe zuordnung
  führen: angriff angriffskrieg anklage argumentation asylverfahren austausch befehl beratung beschwerde
    beziehung briefwechsel bürgerkrieg dasein diskurs disput disziplinarverfahren doppelleben ehe eigenleben
    erfahrungsaustausch existenz gefecht gerichtsverfahren gesprächsrunde herrschaft klage kommando konflikt
    konsultation machtkampf meinungsaustausch oberaufsicht politik schattendasein schlag strafverfahren
    streitigkeit untersuchung verfahren verhandlungsrunde vorsitz vorstellungsgespräch
  nehmen: anfang anstoß anteil aufschwung auszeit behandlung ende entwicklung maß notiz schaden schluck
    unterricht urlaub verlauf wendung zuflucht
  geben: alarm anleitung anordnung aufschluss ausblick autogrammstunde bankett begründung benefizkonzert
    bericht bescheid beschreibung bestätigung beurteilung bewertung billigung comeback darstellung debüt
    definition ehrenwort einführung empfang entwicklungshilfe erläuterung feedback finanzhilfe freigabe
    garantie gastspiel genehmigung gewähr hilfe hilfeleistung information instruktion interpretation klaps
    kommando kredit kurs lob mühe nachhilfe pressekonferenz prognose präsentation rechenschaft rückblick
    rückendeckung schilderung schlag schubs segen signal soforthilfe spritze starthilfe startsignal stellungnahme
    umarmung versicherung verweis vorausschau vorstellung vorzug warnung weisung wink zeichen zeugnis
    zielvorgabe zusammenfassung zusatzinformation zuschuß überblick übersicht
  leisten: abhilfe aufarbeitung ausbildungsstunde ausgleich ausgleichszahlung begleitung bereitschaftsdienst
    buße bürgschaft einsatz entschädigung ersatz finanzhilfe geburtshilfe gegenleistung gehorsam gewähr
    hilfeleistung kriegsdienst mehrarbeit militärhilfe nachzahlung rechenschaft redebeitrag rückzahlung
    schadenersatz schadensersatz schützenhilfe soforthilfe sozialarbeit spende treueeid vermittlung versorgung
    vorsorge wiedergutmachung zuschuß überstunde
  stellen: ansinnen anspruch aufgabe aufnahmeantrag auslieferungsantrag bedingung bitte förderantrag misstrauensantrag
    schadenersatzforderung ultimatum vertrauensfrage änderungsantrag
  halten: abstand andacht aussprache balance distanz disziplin diät fragestunde frieden gottesdienst konferenz
    kontakt mahnwache messe monolog rast rat schweigeminute seminar sitzung treue unterricht versammlung
    zwiesprache
  durchführen: abrechnung abschiebung abstimmung abtreibung abwägung aktion aktualisierung amputation
    angleichung angriff anhörung anmeldung anpassung anschlag arbeit aufbau ausgrabung ausschreibung ausschußsitzung
    austausch auswertung autopsie begehung begutachtung beratung besichtigung bestandsaufnahme bestrahlung
    besuch beurteilung bewegung bewertung bewässerung biopsie blutuntersuchung bundestagswahl demonstration
    demontage desinfektion einsatz einschätzung einsparung entlassung entlastungsverfahren entscheidungsverfahren
    entsorgung entwicklungsprogramm erfahrungsaustausch erfassung erhöhung erneuerung erprobung erschließung
    erweiterung erörterung europawahl evakuierung evaluierung exkursion expedition fahrt festival festnahme
    flug forschung fragestunde fusion fütterung geberkonferenz generalversammlung gesamtbewertung gesprächsrunde
    gipfeltreffen hausdurchsuchung hinrichtung impfung implementierung informationsaustausch initiative
    installation intervention inventur kampagne kennzeichnung konferenz konsultation konsultationsprozeß
    kürzung luftangriff manöver maßnahme meeting militärputsch mission mitentscheidungsverfahren modernisierung
    neugestaltung neuordnung neuwahl obduktion offensive optimierung personalabbau plenarsitzung privatisierung
    probelauf projekt präsentation präsidentschaftswahl recherche recycling referendum reform reformierung
    regierungskonferenz reinigung reise renovierung restaurierung räumung rückführung schulung seminar
    simulation sitzung sondergipfel sprengung staatsstreich stichprobe suche systemwechsel tagung terroranschlag
    testlauf therapie training transaktion transplantation transport treffen turnier täuschungsmanöver
    umbau umgestaltung umstellung umstrukturierung veranstaltung verfahren vergleich verhaftung verhandlungsrunde
    verhör verlagerung vermessung vernehmung versammlung verschrottung versteigerung vertragsänderung
    volksabstimmung volkszählung vollstreckung vorbereitung vorhaben wahl weiterbildung wettbewerb wiederaufbau
    wiedereingliederung workshop änderung überarbeitung übergabe übernahme übung
  vornehmen: abschaffung abschreibung abschwächung aktualisierung amputation aufhebung auflösung aufstellung
    aufteilung aufzählung ausdehnung ausgleich ausschluß ausschreibung austausch auswechslung auszahlung
    behandlung beschreibung besichtigung besteuerung betrachtung bilanz buchung definition demontage differenzierung
    diversifizierung ehrung einführung eingliederung einordnung einschränkung einstellung einstufung entsorgung
    erfassung erhebung erhöhung ernennung erweiterung etikettierung evaluierung festnahme freigabe gewichtung
    handlung hinrichtung impfung inspektion installation investition klarstellung klassifizierung klärung
    konsolidierung konzentration koordination kosten-nutzen-analyse liberalisierung löschung manipulation
    neubewertung normung obduktion personalabbau privatisierung programmierung präzisierung rationalisierung
    rechnungsprüfung reformierung regelung registrierung reglementierung regulierung risikoanalyse rückforderung
    rückführung rückgabe rücknahme rückstellung schließung schätzung senkung stichprobe streichung systemwechsel
    teilung transaktion transfer trauung trennung umbenennung umsetzung umsiedlung umstrukturierung unterzeichnung
    veranlagung vereinigung vergabe verschrottung verstärkung vertagung verwaltungsvereinfachung verwertung
    veröffentlichung vollstreckung vorabkontrolle öffnung überweisung
  begehen: attentat ausschreitung bankraub beleidigung brandstiftung denkfehler doppelmord dummheit fauxpas
    fälschung geldwäsche hochverrat ladendiebstahl manipulation massaker pflichtverletzung raubmord rechtsbruch
    regelverstoß sachbeschädigung tabubruch ungerechtigkeit unrecht unregelmäßigkeit unterlassung urkundenfälschung
    vergewaltigung verletzung versäumnis wahlbetrug wortbruch übersetzungsfehler
  erleiden: beinbruch demütigung diskriminierung einbruch einschränkung erschütterung fraktur gewalt hirnblutung
    knochenbruch kollaps kreislaufkollaps kreuzbandriss körperverletzung leid misshandlung mißbrauch motorschaden
    nachteil platzwunde qual rippenbruch rückgang schicksalsschlag schlappe schmerz schnittwunde schussverletzung
    schwächeanfall schädelbruch strafe tod totalschaden trauma umweltschaden ungerechtigkeit unglück unrecht
    unterdrückung verfolgung vergiftung vernachlässigung verzögerung wahlniederlage wertverlust wunde
  üben: druck einfluss geduld gerechtigkeit rücksicht selbstjustiz solidarität toleranz vorsicht
  ausüben: amt anziehung anziehungskraft aufsicht befugnis beruf blockade faszination funktion kontrollbefugnis
    mandat recht reiz sport stimmrecht wahlrecht zensur
  unternehmen: aktion angriff anlauf bemühung feldzug flug initiative schritt streifzug
  abgeben: absichtserklärung begründung beschreibung einverständniserklärung garantie gebot gefälligkeitsgutacht
    gutachten meinung stimme tipp verpflichtung vertrauensvotum voraussage vorhersage votum warnung wertung
    willenserklärung zusicherung
  spielen: hauptrolle nebenrolle streich vorreiterrolle
  erheben: bedenken beschuldigung einwendung
  erteilen: abfuhr absolution arbeitserlaubnis aufenthaltserlaubnis auflage baugenehmigung bewilligung
    einverständnis einwilligung entlastung ermächtigung freigabe hausverbot lektion platzverweis segen
    tadel verbot verwarnung verweis zulassung zuschlag
  erhalten: abmahnung absage anerkennung angebot anregung anruf antwort anweisung applaus aufforderung
    aufmerksamkeit auftrag ausbildung ausgleich auskunft befehl behandlung beifall benachrichtigung beratung
    bestätigung besuch betreuung beurteilung bewilligung bezahlung chemotherapie dank diagnose drohung
    einladung empfehlung entschädigung entwicklungshilfe erlaubnis erläuterung ersatz erstattung finanzhilfe
    finanzierung förderung garantie gegenleistung genehmigung gesundheitsversorgung glückwunsch hinweis
    höchststrafe impfung injektion kofinanzierung kompliment kritik kündigung lob mahnung mitteilung morddrohung
    nachricht nahrungsmittelhilfe nominierung pflege rat ratschlag rechtshilfe rückhalt rückmeldung schulung
    schutz soforthilfe spende strafe strukturhilfe subvention therapie transfusion trost unterricht versorgung
    vertrauensvorschuß verwarnung warnung weiterbildung wertschätzung wiedergutmachung würdigung zahlung
    zulassung zusage zuschuss zuschuß zuspruch zustimmung
  bekommen: absage anerkennung anfall angebot anregung anruf antwort anweisung applaus aufmerksamkeit
    auftrag ausbildung auskunft befehl behandlung beifall beihilfe besuch betreuung drohung einladung
    entwicklungshilfe erklärung erlaubnis finanzhilfe genehmigung hilfe hinweis kompliment kritik kuss
    lob massage ohrfeige pflege rat ratschlag rückmeldung schlag schulung spritze strafe subvention tritt
    unterricht unterstützung verweis zusage zusicherung zustimmung
  finden: absatz abschluss akzeptanz aufmerksamkeit aufnahme ausdruck beifall bestätigung billigung einsatz
    erfüllung fortsetzung gefallen interesse nachahmung resonanz umsetzung unterstützung verständnis würdigung
    zuspruch
  erfahren: ablehnung anerkennung aufmerksamkeit aufschwung ausgrenzung beachtung behandlung diskriminierung
    entwicklung erweiterung förderung gewalt kritik leid neubelebung renaissance steigerung ungleichbehandlung
    unrecht unterstützung verbesserung verbreitung verschlechterung wandel weiterentwicklung wertschätzung
  erleben: aufschwung blüte boom comeback desaster enttäuschung krise niedergang niederlage premiere renaissance
    rückgang umbruch uraufführung wachstum wandel wiederbelebung
  treiben: aufwand gymnastik politik raubbau spott studie unfug
  betreiben: ackerbau analyse armutsbekämpfung aufwand ausbeutung austausch ausverkauf bergbau beschäftigungsförderung
    betrugsbekämpfung drogenbekämpfung erfahrungsaustausch export fischerei freihandel geldfälschung gemeinschaftspolitik
    gesundheitsfürsorge gesundheitsschutz gewässerschutz heuchelei informationsaustausch kampagne konfliktverhütung
    landwirtschaft landwirtschaftspolitik lobbyarbeit management manipulation missbrauch mißbrauch personalabbau
    politik prävention recycling schadensbegrenzung selbstdarstellung spekulation sport stadtentwicklung
    stadtpolitik strukturpolitik studie studium ursachenforschung verbraucherschutz verbrechensbekämpfung
    verharmlosung vermarktung verschwendung viehzucht vorsorge wasserbewirtschaftung öffentlichkeitsarbeit
  abhalten: abstimmung anhörung beratung besprechung demonstration feier gipfel gottesdienst konferenz
    kongress kundgebung mahnwache manöver neuwahl parteitag prüfung referendum seminar tagung training
    volksabstimmung wahl zeremonie übung
  verüben: gewalttat gräueltat sabotage selbstmord
  fassen: gedanke
  fällen: schiedsspruch todesurteil
  ziehen: gewinn lehre nutzen vorteil zwischenbilanz
  tragen: bedenken haftung hauptverantwortung risiko sorge
  stehen: im+austausch im+dialog im+dienst im+einklang im+einsatz im+gegensatz im+kampf im+kontrast im+ruf
    im+verdacht im+wettbewerb im+widerspruch im+zusammenhang in+abhängigkeit in+ansehen in+arbeitsverhältnis
    in+beziehung in+briefwechsel in+erfahrungsaustausch in+gedankenaustausch in+gespräch in+gunst in+handelsbeziehung
    in+informationsaustausch in+konflikt in+konfrontation in+konkurrenz in+kontakt in+korrespondenz in+kritik
    in+meinungsaustausch in+opposition in+pflicht in+streit in+verantwortung in+verbindung in+verhandlung
    in+verhältnis in+wechselbeziehung in+wechselwirkung in+übereinstimmung unter+anklage unter+arrest
    unter+aufsicht unter+beobachtung unter+beschuss unter+denkmalschutz unter+druck unter+einfluss unter+einfluß
    unter+hausarrest unter+herrschaft unter+kontrolle unter+leitung unter+quarantäne unter+schirmherrschaft
    unter+schock unter+schutz unter+spannung unter+stress unter+verdacht unter+verwaltung unter+zeitdruck
    unter+zwang unter+überwachung
  genießen: achtung akzeptanz anerkennung ansehen asyl ausbildung autonomie beliebtheit erziehung freiheit
    freizügigkeit immunität popularität priorität privileg recht rechtsschutz respekt ruf rückhalt schutz
    stellenwert sympathie unterstützung vertrauen vorrang vorrecht vorteil wertschätzung
  hegen: abneigung ambition bedenken bewunderung erwartung gefühl hass plan sympathie traum vermutung
  ablegen: abitur examen gelöbnis rechenschaft versprechen zeugnis
  einlegen: halt rast schweigeminute sprint spurt stopp zwischenstopp
  erstatten: gutachten
  tätigen: abschluss anschaffung ausgabe bestellung buchung geschäft transaktion verkauf äußerung
  vollziehen: beitritt bruch entwicklung handlung hinrichtung kehrtwende ritual schritt systemwechsel
    taufe trauung trennung umsetzung wende übergang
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
  verspüren: angst bedürfnis drang druck durst erleichterung hunger lust neigung schmerz sehnsucht unbehagen
    wunsch
  leiden: an+allergie an+alzheimer an+asthma an+atemnot an+behinderung an+bluthochdruck an+demenz an+depression
    an+diabetes an+entzündung an+epilepsie an+erkrankung an+infektion an+krankheit an+krebs an+leukämie
    an+mangel an+migräne an+pest an+schizophrenie an+schlaflosigkeit an+schmerz an+schwäche an+störung
    an+syndrom an+traberkrankheit an+tuberkulose an+unterernährung an+verletzung an+übergewicht durst
    not qual unter+allergie unter+angst unter+arbeitslosigkeit unter+armut unter+atemnot unter+beschwerde
    unter+depression unter+diskriminierung unter+drogenabhängigkeit unter+einsamkeit unter+erkrankung
    unter+hunger unter+kopfschmerz unter+krankheit unter+mangel unter+migräne unter+problem unter+rückenschmerz
    unter+schlaflosigkeit unter+schlafstörung unter+schmerz unter+stress unter+störung unter+symptom unter+verfolgung
    unter+wassermangel unter+übelkeit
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
  schließen: abkommen allianz bündnis ehe freihandelsabkommen kompromiss kompromiß pakt steuerabkommen
    vereinbarung vergleich vertrag übereinkommen
  abschließen: abkommen geschäft vereinbarung vertrag wette
  eingehen: kompromiss kompromiß risiko verpflichtung wagnis wette
  austragen: auseinandersetzung duell finale kampf konflikt kontroverse partie rechtsstreit rennen spiel
    streit wettkampf
  bestreiten: finale kampf länderspiel partie rennen spiel wahlkampf wettkampf
  absolvieren: auftritt ausbildung besuch einsatz flug lauf lehre partie praktikum prüfung spiel studium
    test training wehrdienst weiterbildung übung
  besitzen: aktualität autonomie autorität bedeutung befugnis charakter charme eigenschaft einfluss einfluß
    entscheidungsbefugnis erfahrung fähigkeit geltung glaubwürdigkeit grundrecht grundwissen gültigkeit
    humor immunität initiativrecht kenntnis kompetenz kontrollbefugnis legitimation legitimität macht
    menschenrecht mut potential priorität privileg qualifikation recht rechtspersönlichkeit relevanz sachkenntnis
    sachverstand souveränität talent urheberrecht vetorecht wahlrecht wert wirkung wissen zuständigkeit
  verfolgen: absicht hauptziel interesse plan politik strategie ziel zweck
  vertreten: ansicht auffassung meinung position standpunkt these überzeugung
  einreichen: antrag beschwerde klage
  pflegen: austausch beziehung dialog freundschaft kontakt umgang
  unterhalten: außenbeziehung beziehung handelsbeziehung kontakt partnerschaft verbindung verhältnis
  liefern: begründung beitrag beweis duell erklärung gefecht kampf nachweis schlacht
  erweisen: dienst ehre gefallen respekt
  gewähren: beistand hilfe schutz unterstützung
  bringen: leistung opfer
  ausstoßen: drohung fluch schrei seufzer
  davontragen: schaden sieg verletzung
  aufstellen: behauptung berechnung diagnose forderung hypothese postulat prognose these vermutung
  begeben: auf+flucht auf+reise auf+spurensuche auf+suche auf+wanderschaft in+behandlung
  befinden: auf+flucht auf+reise auf+rückzug auf+suche auf+tournee auf+vormarsch im+anflug im+aufbau im+aufschwung
    im+bau im+besitz im+einsatz im+exil im+gespräch im+irrtum im+konflikt im+krieg im+niedergang im+ruhestand
    im+rückgang im+streik im+umbau im+umbruch im+urlaub im+wandel im+widerspruch in+auflösung in+ausbildung
    in+behandlung in+betrieb in+bewegung in+bürgerkrieg in+dialog in+dilemma in+entwicklung in+gefahr
    in+gefangenschaft in+gleichgewicht in+haft in+insolvenz in+krise in+not in+planung in+rechtsstreit
    in+rückstand in+schwierigkeit in+streit in+untersuchungshaft in+verhandlung in+verzug in+vorbereitung
    in+wahlkampf in+wettbewerb in+übereinstimmung unter+kontrolle
  aufweisen: defizit eigenschaft gemeinsamkeit mangel schwäche symptom tendenz verletzung wachstum ähnlichkeit
  durchlaufen: ausbildung entwicklung prozeß prüfung reformprozeß schulung verfahren veränderung wandel
  durchmachen: entwicklung krankheit krise veränderung wandel wandlung
  zuziehen: bruch erkältung infektion prellung verletzung zerrung
  veranstalten: demonstration feier konferenz konzert tagung turnier umfrage wettbewerb
  kommen: besuch
  gehen: angriff auf+entdeckungsreise auf+expedition auf+fahrt auf+jagd auf+kreuzfahrt auf+reise auf+streife
    auf+suche auf+tour auf+tournee auf+wanderschaft auf+weltreise in+urlaub streik verhandlung
  liegen: im+koma im+krieg im+rückstand im+schlaf im+sterben im+streit im+wettstreit in+fehde in+führung
  laufen: gefahr
  antreten: beweis dienst flucht heimreise nachfolge reise rückreise rückzug
  sein: überzeugung
  verfügen: über+ausbildung über+befugnis über+beziehung über+einfluss über+einfluß über+erfahrung über+fähigkeit
    über+handlungsspielraum über+kenntnis über+know-how über+kompetenz über+kontakt über+macht über+möglichkeit
    über+potential über+qualifikation über+recht über+sachkenntnis über+sachverstand über+spielraum über+talent
    über+vetorecht über+wissen über+zugang
  leben: im+exil in+angst in+armut in+furcht in+isolation in+scheidung in+trennung
  schweben: in+gefahr in+lebensgefahr
  stecken: in+krise in+not in+schwierigkeit
  sitzen: in+haft in+untersuchungshaft
  stoßen: auf+ablehnung auf+interesse auf+kritik auf+resonanz auf+skepsis auf+unverständnis auf+widerstand
    auf+zustimmung
  erzielen: einsparung erfolg fortschritt gewinn sieg treffer
  innehaben: funktion führung herrschaft leitung macht mandat monopol position präsidentschaft ratspräsidentschaft
    ratsvorsitz schirmherrschaft vorherrschaft vorsitz
  richten: aufruf ersuchen
  erringen: erfolg sieg
  fliegen: angriff einsatz luftangriff
sometimes:
  machen: abschlussprüfung abschluß absprache abwägung aktion anfrage angriff anlauf anregung ansatz anschaffung
    anschlag antrag appell attacke aufnahmeprüfung aufruf aufstand aufwand ausbruch ausfahrt auslandssemester
    ausschreibung austausch auswertung befund begrüßung behauptung beitrag bemühung beratung bergtour
    bericht beschreibung betreuung beurteilung bewertung bilanz deal demonstration diagnose drohung einbruch
    eingriff einleitung einschätzung einteilung einweihung einwurf empfehlung enthüllung entwicklungspolitik
    entziehungskur erfahrungsaustausch erhebung erhöhung erklärung erkundung expedition fehlstart fest
    fluchtversuch flug forschung foul gegenangebot gegenbesuch hausbesuch hilfsmaßnahme hochtour hochzeitsreise
    inspektion interpretation kalkulation kampagne kauf konferenz konkurrenz konzession kooperation kraftakt
    krafttraining landung lauf leistung luftsprung management marsch modernisierung nachforschung neustart
    partie probelauf programmierung protest reform regelung revision revolution ritt rundflug rundreise
    schnitt schwenk selbstversuch sitzung sprachkurs sprint spritztour staatsstreich stopp streifzug tauchgang
    testfahrt tournee transaktion transport treffen treffer umbau umstrukturierung umzug unterbrechung
    verabredung verbesserung verkauf vermarktung vertrag vertrieb veränderung visite vorschrift vorstoß
    wandlung wechsel zusammenarbeit zusammenfassung zusicherung zwischenbemerkung zählung überlegung überprüfung
  haben: abkommen abschluss abstand affinität allianz anerkennung anfrage anlaß anmerkung anschein anschluss
    anziehungskraft argument aufschwung aufsicht ausgabe auskommen ausrichtung aussehen austausch autorität
    balance bedrängnis begeisterung begriff begründung bekanntheit bekanntheitsgrad belastung beratung
    berührung beschäftigung besorgnis besuch beteiligung betrachtungsweise bildung bindung bonität bündnis
    chancengleichheit charakter dauer debatte dienstleistungsfreiheit dimension disput distanz druck duell
    durchblick durchbruch echo effektivität effizienz ehe ehre eigenleben einbruch einfluß einflußnahme
    einigkeit einigung einkommen einnahme einsatz einsatzbereitschaft einsehen energieeffizienz engagement
    engpass entschlossenheit entschuldigung entwicklung erfordernis erkenntnis erklärung ermessen ermessensspielraum
    existenzangst finale fokus forderung fragestellung freundschaft führung garantie geburt gefahr genauigkeit
    gerichtsverfahren gesamtkonzept geschick geschmack geschwindigkeit gewicht gewinn gewähr grundgedanke
    haftung handhabe handlungsfähigkeit handlungsspielraum handlungsweise herrschaft hilfe immunität inflation
    intensität intention interview kampf kapazität kenntnisstand kohärenz komplexität konsens konsultation
    konzeption konzert kooperation kooperationsabkomme kreativität krieg krise kritik laune lebensdauer
    leidenschaft leistungsfähigkeit liebe mission misstrauen mitgliedschaft mitschuld mitsprache mitverantwortung
    mißverständnis mobilität modellcharakter monopol motivation nachfrage nachwirkung niederlage nähe
    offenheit optimismus option orientierung partie partnerschaft perspektive pleite popularität position
    praxis pressefreiheit privileg produktivität prozess präferenz präsenz präsidentschaft präzision qualifikation
    rat reaktion rechtfertigung rechtskraft rechtssicherheit rechtsstatus rechtsstreit rechtsunsicherheit
    reichtum reiz resonanz risiko rückgang rückschlag schaden schock schrecken schutz selbstbestimmung
    sicherheit sicht skandal spass spiel spielraum stadtrecht standpunkt start status stellenwert stimmung
    stolz strategie streß sturz telefonat these tradition transparenz tätigkeit umsatz unabhängigkeit
    unglück unrecht unsicherheit unstimmigkeit unterstützungsbedarf unzulänglichkeit ursache veranlagung
    verbot verdienst vereinbarung verhaltensweise verhandlung verkehrsunfall vernunft verstand verwendung
    verzögerung vorahnung vorfall vorsatz wachstum wahrnehmung wahrscheinlichkeit wassermangel wasserqualität
    wettbewerbsfähigkeit wettkampf widerwille wirtschaftswachstum wohlstand zunahme zusage zusammenhang
    zusammenstoß zuverlässigkeit zwischenfall überlegung
  geben: absage andeutung ankündigung applaus asyl aufklärung aufschluß aufschub auftritt aussage beifall
    beihilfe beistand bekenntnis belehrung beratung beweis bewilligung botschaft darbietung demonstration
    denkanstoß diagnose einweisung entschädigung ermahnung ermächtigung förderung gegenleistung gegenrede
    gelöbnis hieb impuls kommentar kritik kuß lektion lesung mitteilung nachweis order orientierungshilfe
    rapport rechtfertigung rechtsgarantie rechtsschutz referenz rückhalt schulung schuss schutz schwur
    seminar sprachunterricht statement subvention training trost unterschrift urteil vertrauensvorschuß
    vertrauensvotum verwarnung vollmacht vorgabe vorinformation vorrang vorschau vortrag vorwarnung votum
    workshop zuschlag zuspruch
  treffen: arrangement aufteilung ausnahmeregelung bestandsaufnahme beurteilung definition differenzierung
    disposition einordnung einstufung gegenmaßnahme klarstellung kompromiß neuregelung richtungsentscheidung
    schlussfolgerung sicherheitsmaßnahme urteil vergleich vorbereitungsmaßnahme vorschlag vorverurteilung
    wertung zielvereinbarung zusage zuweisung übergangsregelung
  führen: abwehrkampf aktion arbeitskampf attacke befragung beweisführung duell ehekrieg erörterung fachgespräch
    fehde fernbeziehung gegenangriff gegenschlag grundsatzdiskussion handelskrieg hieb kommunikation kontroverse
    konversation kreuzzug krisengespräch messung mission nachforschung offensive operation partnerschaft
    politiken preiskampf protest recherche revolution schriftverkehr schriftwechsel stoß verkaufsgespräch
    vernehmung vertragsverhandlung verwaltung vier-augen-gespräch vorgespräch wettbewerb widerstand wortgefecht
    zweikampf zwiegespräch
  nehmen: aufenthalt aufstellung ausgang fortgang fühlung initiative nachhilfe regress rückgriff rücksprache
    sonnenbad vollbad zugriff
  leisten: abgabe abwehrarbeit analyse anstrengung aufbau aufbauarbeit aufbauhilfe aufklärung basisarbeit
    beratung betreuung bezahlung detailarbeit einlage entschädigungszahlung ersatzdienst finanzierung
    fürbitte garantie gefolgschaft gelöbnis gelübde gesundheitsversorgung grundwehrdienst handarbeit integration
    integrationsarbeit investition jugendarbeit kofinanzierung koordination koordinierung kärrnerarbeit
    lobbyarbeit maßarbeit mitarbeit mithilfe mitwirkung nachbarschaftshilfe nachhilfe offenbarungseid
    pflege prävention präventionsarbeit reparation schutz solidarität sonderzahlung sozialschutz starthilfe
    sühne unterhalt vorleistung wiederaufbau zuarbeit zuschuss zuzahlung öffentlichkeitsarbeit übersetzung
  stellen: abänderungsantrag anzeige ausreiseantrag befangenheitsantrag dringlichkeitsantrag entschließungsantrag
    ersuchen fangfrage fehldiagnose gegenantrag gegenforderung gnadengesuch haftantrag konkursantrag lohnforderung
    nachforderung rentenantrag rücktrittsgesuch verbotsantrag verständnisfrage ziel
  halten: abschiedsrede abstimmung antrittsrede antrittsvorlesung dankesrede debatte eröffnungsrede festansprache
    festvortrag freundschaft gastvortrag gedenkrede gericht grundsatzrede hochzeit kurs lesung lobrede
    moralpredigt nachlese nachtwache neujahrsansprache nickerchen pressekonferenz ruhe rückblick schlussplädoyer
    schläfchen siesta standpauke tagung totenwache umschau verbindung wahlkampfrede
  durchführen: abfrage abgleich abwicklung abzug aufarbeitung ausbau ausbildung ausfuhr auswahl bau bauarbeit
    baumaßnahme beförderung bekämpfung beobachtung bergung beschlußfassung beseitigung bestellung betreuung
    blockade blutentnahme dezentralisierung diagnose einfuhr einführung entmilitarisierung entnahme erkundung
    errichtung export fahndung familienzusammenführung finanzierung fortbildung gespräch herstellung instandsetzung
    integration jagd kalibrierung klärung konsolidierung korrektur lagerung landung lehrgang liberalisierung
    mobilisierung nachprüfung neubau pflege planung politik probe produktion programm ratifizierung rationalisierung
    regulierung rettung revision revolution rückzug sammlung sanierungsarbeit schätzung sicherung steuerung
    strafverfolgung streik umsetzung umzug unterricht verbesserung verfolgung vergabe verhandlung verkauf
    verkehrskontrolle verlosung vermittlung versorgung verteilung vervielfältigung verwertung waffenlieferung
    warnstreik wechsel wiederherstellung wiederverwertung zahlung zentralisierung zertifizierung übersetzung
    überwachung
  vornehmen: abbruch abbuchung abgleich abrechnung abschätzung abstimmung abstrich abzug akt anhörung
    anmeldung aufstockung ausarbeitung ausbau ausgestaltung auslegung auslosung aussetzung beantwortung
    begrüßung bereitstellung beschränkung beseitigung besetzung bestandsaufnahme bestellung bestrafung
    betonung bezahlung bezugnahme blockierung deregulierung dezentralisierung einberufung einbeziehung
    einbindung einschnitt einsetzung einsparung einweihung entlassung entnahme entsendung erneuerung errichtung
    erstellung eröffnung festlegung finanzierung flexibilisierung formulierung freilassung fusion gestaltung
    gliederung gründung hochrechnung inhaftierung integration interpretation isolierung kauf kombination
    konkretisierung legalisierung modernisierung modifikation nachbesserung neuordnung planung ratifizierung
    rechtsakt reduzierung reform regionalisierung reinigung renovierung revision rückgriff sanierung segnung
    siegerehrung sperrung steigerung stärkung taufe test umbesetzung umgestaltung umwandlung unterbrechung
    verkauf verlängerung vermietung verschiebung verteilung vertiefung verurteilung vervielfältigung wartung
    weiterentwicklung wertung wiederaufnahme wiedereinführung wiederherstellung würdigung zentralisierung
    zählung überarbeitung übergabe übernahme
  begehen: akt amtsmissbrauch bluttat datendiebstahl diskriminierung eigentor einbruchdiebstahl fehltritt
    folter formfehler frevel geheimnisverrat gesetzesverstoß gewalt gewalttätigkeit grausamkeit handspiel
    hausfriedensbruch indiskretion kardinalfehler korruption landesverrat leichtsinn meineid missbrauch
    mordversuch plagiat rechtsverletzung rufmord sakrileg schandtat staatsstreich stockfehler terrorakt
    todsünde torheit unterschlagung untreue urheberrechtsverletzung verfehlung vergehen verkehrsverstoß
    vetternwirtschaft übergriff
  erleiden: abfuhr armbruch attacke ausbeutung ausgrenzung belastung beleidigung bestrafung blessur blutung
    blutverlust bruchlandung bänderriss debakel defekt desaster dämpfer elend enttäuschung erfrierung
    folter gehirnblutung herzanfall herzattacke hirnschlag hörsturz imageschaden infektion katastrophe
    krankheit krise kursverlust martyrium muskelfaserriss niedergang panne pleite quetschung riss sachschaden
    schicksal schiffbruch schleudertrauma schädel-hirn-trauma schürfwunde stichverletzung stromschlag
    sturz störung todesstrafe unterkühlung verschlechterung verspätung verwundung verätzung zerrung zerstörung
    zwang
  unternehmen: abstecher attacke ausbruchsversuch ausfahrt ausritt bergtour besuch dienstreise forschungsreise
    gehversuch kreuzfahrt maßnahme offensive pilgerreise radtour rundfahrt rundgang rundreise studienreise
    suizidversuch vermittlungsversuch weltreise zeitreise
  abgeben: analyse aussage bericht diagnose ehrenerklärung feedback gelöbnis kaufempfehlung liebeserklärung
    meldung plädoyer rechenschaft salve torschuss unterlassungserklärung versicherung wette übernahmeangebot
  erteilen: abmahnung anordnung antwort ausnahmegenehmigung belehrung bescheid betriebserlaubnis empfehlung
    hinweis lehre lob mandat nachhilfe order startfreigabe vollmacht zusage
  erhalten: abfuhr anfrage arbeitserlaubnis asyl aufschub aufwertung auszeichnung autonomie beihilfe beistand
    belohnung bescheid beschwerde bewertung billigung bitte ehrung einblick einführung einweisung entlastung
    erklärung erziehung feedback flüchtlingsstatus forderung freigabe gruß immunität impuls kandidatenstatus
    kenntnis kredit leistung mandat meldung priorität resonanz rückendeckung rüge schlag status tipp todesurteil
    vergünstigung verlängerung verweis vorzug wahlrecht zugang zusicherung zutritt zuwendung
  bekommen: aids anfrage arbeitserlaubnis asyl aufschub ausgleich auszeichnung bedenken beratung bescheid
    beschwerde bestätigung bewertung bezahlung diagnose eindruck empfehlung entschädigung ersatz feedback
    freigabe förderung garantie gefühl idee krankheit kredit mandat mitteilung nachricht priorität resonanz
    respekt rückendeckung rückhalt schmerz schock schrecken schutz therapie tipp vertrauen verwarnung
    vorrang warnung zulassung zuschuß zuspruch zutritt überblick
  finden: abschluß anklang befriedigung bewunderung echo eingang einigung entspannung entsprechung erholung
    gehör gnade hilfe nachfrage niederschlag rückhalt schutz trost verwirklichung vollendung wertschätzung
    widerhall widerspruch zulauf
  erfahren: anpassung anwendung ausbau ausweitung belebung bereicherung bestätigung ehrung einschränkung
    ergänzung erneuerung gewichtung hilfe korrektur neuerung solidarität stärkung umgestaltung umsetzung
    verschärfung wandlung widerstand wiederbelebung zuspruch zustimmung zuwachs zuwendung
  betreiben: abbau anbau aufarbeitung aufbau ausbau ausgrenzung aushöhlung betrug bewirtschaftung bewässerung
    blockade datenanalyse demontage deregulierung destabilisierung diskriminierung eigenwerbung energieerzeugung
    entwicklungshilfe entwicklungszusammenarbeit fischfang förderung geldwäsche globalisierung grundlagenforschung
    hetze imagepflege integration jagd klimaschutz kommunikation konfliktlösung kooperation korruption
    liberalisierung marketing modernisierung nachwuchsarbeit pflege planung privatisierung produktion
    raubbau raumordnung recherche schmuggel selbstkritik sparpolitik suche tauschhandel terrorismus training
    umverteilung umweltverschmutzung vertrieb weiterbildung wettbewerb wiederaufbau wiedergutmachung zivilschutz
    zucht zusammenarbeit überfischung übertragung überwachung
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
  gewähren: ausfuhrkredit beihilfe entlastung entschädigung entwicklungshilfe finanzhilfe kredit subvention
    zuschuß zustimmung
  aufstellen: bedingung definition plan
  erfüllen/wahrnehmen: aufgabe
  veranstalten: diskussion gipfeltreffen seminar treffen
  genießen: aufmerksamkeit vorzug
  einnehmen: haltung position standpunkt stellung
  eingehen: allianz beziehung bindung bündnis ehe koalition kooperation partnerschaft
  bieten: beratung garantie hilfe leistung schutz unterstützung
  beziehen: position stellung
  pflegen: zusammenarbeit
  zollen: hochachtung
  widmen: aufmerksamkeit
  zeigen: begeisterung bereitschaft desinteresse eigeninitiative einsatzbereitschaft einsicht engagement
    entschlossenheit flexibilität interesse leistung mitgefühl mut reaktion respekt schwäche solidarität
    stärke tendenz toleranz verhalten verständnis wirkung
  sagen: dank
  verhängen: sanktion
  absolvieren: schulung
  gehen: schritt
  leiden: unter+ausgrenzung unter+belastung unter+defizit unter+druck unter+dürre unter+gewalt unter+inflation
    unter+isolation unter+knappheit unter+korruption unter+krise unter+trockenheit unter+unruhe unter+unsicherheit
    unter+unterdrückung unter+verlust unter+überalterung
  befinden: auf+fahrt auf+flug auf+jagd auf+mission auf+rundreise auf+tour in+abhängigkeit in+abwicklung
    in+aufregung in+ausbau in+austausch in+diskussion in+einklang in+finanzkrise in+freiheit in+isolation
    in+kampf in+konkurrenz in+kontakt in+pflege in+prüfung in+sanierung in+sicherheit in+stagnation in+studium
    in+umsetzung in+zerfall in+übergang unter+druck
  stehen: in+ausbildung in+behandlung in+gefahr in+gleichgewicht in+haftung in+kommunikation in+kooperation
    in+schuld in+wahlkampf unter+bedrohung vor+aufgabe vor+dilemma vor+herausforderung vor+problem
  verzeichnen: anstieg erfolg fortschritt gewinn rückgang steigerung verlust wachstum zunahme
  aufbringen: geduld interesse verständnis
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
  action: abbruch abfallvermeidung abfassen abfassung abgabenpolitik abgeordnetentätigkeit abgrenzung
    abhilfe abmagerungskur abmeldung abschaffung abschluss abschluß absperrung abstimmungsverhalten abwasch
    abwicklung abwracken administration aerobic agieren agrarpolitik akp-zusammenarbeit akt aktion aktivität
    alkoholkonsum alkoholpolitik alleingang altener-programm amtshandlung anmeldung annahme anpassungsleistung
    ansiedlung anstrengung anwendung arbeit arbeiten arbeitsbeschaffungsmaßnahme arbeitsmarktpolitik arbeitszeitgestaltung
    asylpolitik aufarbeitung aufbau aufbauwerk aufdeckung aufführung aufhebung aufnahme aufrechterhaltung
    aufräumungsarbeit aufschub aufstellung aufteilung auftreten auftritt aufwand aufzucht ausarbeitung
    ausdauertraining ausführung ausgestaltung ausgleich ausgleichsmaßnahm ausgleichsmaßnahme auslieferung
    ausmerzung ausnahmeregelung ausnahmeverfahren ausschaltung ausschluß aussetzung ausstoß austauschprojekt
    austernzucht auswahl auswahlverfahren ausweisung ausübung autowäsche außenpolitik balanceakt barcelona-prozess
    barcelona-prozeß bau beendigung befolgung beförderung beglaubigung begrenzung behebung beibehaltung
    beihilfenpolitik beihilfepolitik beilegung beitrag beitritt beitrittsvorbereitung bemühen bemühung
    benennung benutzung bereinigung bereitschaftsdienst bereitstellung bergung beschaffung beschlagnahme
    beschränkung beschäftigungsinitiative beschäftigungspolitik beschäftigungssicherung beseitigung besetzung
    besiedlung betreiben betrieb betriebsschließung beurkundung bewahrung bewirtschaftung bewältigung
    bewässerung bildungspolitik binnenmarktpolitik bodybuilding brandschutzübung budgetierung budgetkonsolidierung
    camping darbietung datenübertragung deckung demontage dienst disziplinierung diät dringlichkeitsverfahren
    durchforstung durchführung durchführungsmaßnahm durchführungsmaßnahme durchsetzung ehrenamt eigeninitiative
    einbehaltung einberufung einbeziehung einbindung einbürgerung eindämmung einflußnahme einforderung
    einfuhrbeschränkung einführung eingreifen eingrenzung eingriff einhaltung einholung einleitung einmischung
    einsatz einschränkung einsetzung einstellung einteilung einwanderungspolitik einzelmaßnahme eisenbahnbeförderung
    emission energieerzeugung energiepolitik energieverbrauch engagement enteignung entgasung entgegennahme
    enthaltung entlassung entnahme entrümpelung entsendung entsorgung entwicklungsarbeit entwicklungshilfepolitik
    entwicklungspolitik entwicklungsprojekt entwicklungszusammenarbeit equal-initiative erarbeitung erbringung
    erfassung erfüllung ergreifung erhalt erhaltung ernennung erreichung errichtung ersatz erschließung
    ersetzung erstellung erteilung erwerbstätigkeit erzeugung erzielung eröffnung etablierung etikettierung
    eu-politik familienzusammenführung fertigstellung festhalten festlegung finanzmanagement finanzverwaltung
    fischerei fischereipolitik fischereitätigkeit fiskalpolitik flugsicherung flüchtlingspolitik fondsbildung
    forschungspolitik forstpolitik fortführung fortsetzung frauenerwerbstätigkeit freigabe freihandelspolitik
    freilassung freistellung freizeitaktivität friedensbemühung friedensschaffung frühjahrsputz frühsport
    fußbad führung gartenarbeit gebietseinteilung gebrauch gefahrgutbeförderung gefahrguttransport gegenmaßnahme
    gegenzug geheimaktion gemeinschaftsinitiativ gemeinschaftsinitiative gemeinschaftsintervention gemeinschaftsmaßnahme
    gemeinschaftspolitik gemeinschaftspolitiken genehmigungsverfahren gesetzgebung gestaltung gesundheitspolitik
    gewinnung gewährleistung gewährung gleichstellungspolitik großprojekt großputz grundbucheintragung
    gruppenfreistellung gründung gymnastik handarbeit handeln handelspolitik handhabung handlung handlungsweise
    harmonisierungsbestrebung hausarbeit hausaufgabe haushaltsführung haushaltskonsolidierung haushaltspolitik
    haushaltsverfahren hausputz heilfasten herangehen herausnahme herbeiführung herstellung holzeinschlag
    holzerzeugung holzlagerung implementierung inangriffnahme inanspruchnahme inbetriebnahme industriepolitik
    informationsbeschaffung informationserfassung informationskampagne informationspolitik infrastrukturprojekt
    ingangsetzung initiative innenpolitik instandsetzung inszenierung integrierung interreg-initiativ
    intervention interventionsmaßnahme isolierung job jogging judo kaffeepause kampagne kandidatur karate
    katzenwäsche kehrwoche kennzeichnung kommissionsarbeit kompetenzabgrenzung kompetenzverteilung konfliktlösung
    konfliktprävention konstruktion kontrolltätigkeit kooperation kooperationspolitik kooperationsprojekte
    koordination koordinierung kopieren korrektur kraftstoffverbrauch krafttraining krisenmanagement krisenverhütung
    kulturpolitik küchendienst lagerung landwirtschaftspolitik lebensmittelproduktion lebensmittelversorgung
    leistung leitung lesen lobbyarbeit lohnarbeit mahnwache management mandatsübernahme manöver marketing
    maßnahme medienkampagne meditation menschenrechtspolitik minenräumung mission mitarbeit mittagsschlaf
    mitwirkung mobilisierung modellprojekt mühe nachfolgeregelung nachtwache neufassung neuformulierung
    neugründung nichteinmischung nichtstun nichtumsetzung nickerchen nominierung normung normungsarbeit
    nottötung nutzung operation personalpolitik pfändung picknick pilates pilotprojekt politik politiken
    praktik praktikum praxis preispolitik prioritätensetzung produktion profilierung programmierung projekt
    projektmanagement präventivmaßnahme quotenübertragung radikalkur ratifizierung raumordnung raumordnungspolitik
    reaktion realisierung rechnungsabschluß rechtsakt rechtsanwendung rechtsetzung rechtsprechung rechtsvollzug
    recycling referendariat reformmaßnahm reformprojekt reformschritt regelung regieren regierungsbildung
    regierungshandel regierungshandeln regionalpolitik registrierung reglementierung regulierung reifenwechsel
    reinigung rekonstruktion renovierung respektierung ressourcenallokation risikomanagement rückführung
    rückgabe rückgriff rücknahme rücktritt rücküberweisung sammlung saunagang schadensbekämpfung schaffen
    schaffung schiffbau schließung schläfchen schnitt schritt schädlingsbekämpfung seetransport sicherheitsmaßnahme
    sicherheitspolitik sicherung siesta singen sofortmaßnahme sommerurlaub sondermaßnahme sondermission
    sonderregelung sonnenbad sozialgesetzgebung sozialmaßnahme sozialpolitik sport sportgymnastik staatsdienst
    stabilitätspolitik stadtplanung stadtpolitik start stationierung steuerpolitik steuerung stillegung
    stimmabgabe stimmengewichtung stimmenthaltung stimmverhalten streichung streitbeilegung streitschlichtung
    stromverbrauch strukturintervention strukturmaßnahme strukturpolitik strukturpolitike tat textgestaltung
    tierhaltung totenwache tragen training transport treiben trinken tun tätigkeit umgang umleitung ummeldung
    umsetzung umsiedlung umverteilung umweltarbeit umweltgesetzgebung umweltpolitik unionspolitik unterbrechung
    unterbreitung unterschrift unterzeichnung urban-initiativ urban-projekt verabschiedung verankerung
    veranlagung veranlassung verbrauch verbraucherpolitik verbrennung verbuchung verfahren vergabe verhalten
    verhaltensweise verhinderung verkehrspolitik verlegung verleihung vermeidung verschnaufpause verschrottung
    versuch vertagung verteidigungspolitik verteilung vertragsvergabe vertragsverletzungsverfahren vertretung
    vervielfältigung verwaltung verwaltungsaufwand verwaltungspraxis verwaltungszusammenarbeit verwendung
    verwertung verwirklichung verzehr verzicht veröffentlichung viehhaltung vollendung vollstreckung volontariat
    vorarbeit vorbereitung vorbereitungsarbeit vorgehen vorgehensweise vorgriff vorkehrung vorlage vorruhestandsregelung
    vorsorgemaßnahme vorstoß wahrung warten wartung wasseraufbereitung wasserbewirtschaftung wassergebrauch
    wassergesetzgebung wassernutzung wasserpolitik wasserverbrauch wegebau wehrdienst weichenstellung
    weiterführung weitergabe weltpolitik werbekampagne wettbewerbsbeschränkung wettbewerbspolitik whiskyproduktion
    wiederaufbau wiederaufbauanstrengung wiederaufbaumaßnahme wiederaufbereitung wiederaufforstung wiederaufnahme
    wiedereinführung wiedergabe wiederherstellung wiederverwendung wiederverwertung wirken wirtschaften
    wirtschaftspolitik wirtschaftstätigkeit wohnungsbau yoga zertifizierung zigarettenpause zivildienst
    zuarbeit zuerkennung zuführung zuhilfenahme zuordnung zusammenarbeit zusammenstellung zusammenwirken
    zustimmungsverfahren zuständigkeitsverteilung zuweisung zwangspause zwangsräumung zwangsvollstreckung
    zwischenspeicherung öffentlichkeitsarbeit öffnung ölwechsel überarbeitung überbrückung übergabe übergangsregelung
    übernachtung übernahme übersetzung übertragung überwachungsmaßnahme überwindung übung
  motion: abgang abkehr abstecher abstoß abwanderung abzug achselzucken anblick ankunft anlauf atemübung
    aufenthalt aufstieg augenaufschlag augenzwinkern ausfallschritt ausflug ausritt ausstieg ausweichmanöver
    bauchlandung bergtour bergwanderung besuch bewegung blick blindflug bodycheck bruchlandung bungeesprung
    chinabesuch dauerlauf dehnübung deportation doppelpass dribbling drohgebärde durchquerung eckstoß
    einkaufsbummel einreise einwanderung einwurf einzug endspurt fahrt fallrückzieher fallschirmsprung
    fehlpass flickflack flucht flug freistoß freiwurf gang geschäftsreise geste griff grimasse grätsche
    handbewegung handkuss handstand handzeiche handzeichen hechtsprung hofknicks händedruck kanutour kehrtwende
    klimmzug kneipentour knicks kniebeuge kniefall kopfball kopfbewegung kopfnicken kopfschütteln kopfsprung
    kopfstand korbleger kotau kreuzfahrt kusshand kutschfahrt landflucht lauf liegestütz lockerungsübung
    looping luftsprung migration nachtwanderung notbremsung notlandung pass pirouette probefahrt purzelbaum
    querpass radschlag radtour reise reisetätigkeit rumpfbeuge rundflug rundreise rückkehr rückpass rückwärtssalto
    rückzug salto sauftour schaufensterbummel schiffahrt schlittenfahrt schmetterball seefahrt segeltörn
    seitenblick sinken situp skitour spagat sprint spritztour sprung spurt stadtbummel steilpass stippvisite
    stirnrunzeln strafstoß streifzug sturzflug tauchgang tiefflug tour transit truppenabzug umweg verbeugung
    verdauungsspaziergang verneigung vollbremsung vorbeifahren waldlauf wattwanderung wendemanöver wink
    zugriff zuwanderung zwischenlandung zwischenspurt überholmanöver überschlag übersteiger
  speech: abbitte abfuhr ablehnung abmahnung abrede absage absichtserklärung abänderungsantrag amtseid
    andeutung androhung anerkennung anfrage angabe angebot anklage ankündigung anlegeverbot anmerkung
    anregung anschuldigung ansinnen ansprache antrag antrittsrede antwort anweisung anzeige appell applaus
    arbeitsgenehmigung argument argumentation aufforderung aufklärung auflage aufruf aufschluß aufschrei
    auftrag aufzählung ausblick ausdruck auskunft ausrede aussage ausschreibung baugenehmigung beantwortung
    befangenheitsantrag befehl befürwortung begnadigung begründung begrüßung behauptung beichte beifall
    beihilfeverbot beitrittsgesuch bekanntgabe bekanntmachung bekenntnis bekräftigung bekundung beleidigung
    bemerkung bericht berufung bescheid beschreibung beschuldigung beschwerde bestätigung betonung bewerbung
    bezugnahme billigung bitte bitten botschaft brandrede charakterisierung dank dankesrede darlegung
    darstellung definition deklarierung demagogie detailfrage dienstaufsichtsbeschwerde diskriminierungsverbot
    diskurs drohung durchsage ehrenerklärung einladung einspruch einverständnis einwand einzelgenehmigung
    einzelgesuch empfehlung enthüllung entschließungsantrag entschuldigung erklärung erlaubnis erläuterung
    ermahnung ersuchen erwiderung erwähnung erzählung fahneneid fahrverbot falschinformation festrede
    feststellung fluch forderung formulierung frage fragestellung freispruch freudenschrei fürbitte garantie
    gardinenpredigt gebrüll geheul gejohle gekreische gelächter gelöbnis gelübde genehmigung gerede gezeter
    glückwunsch glückwünsch grabrede gratulation grundsatzerklärung grundsatzpetition grunzer gruß heiratsantrag
    hilfeschrei hinweis information insolvenzantrag jauchzer jubelschrei juchzer jungfernrede kartellverbot
    klage klageerhebung klarstellung kommentar kommissionsvorschlag kommunikation kompliment kompromißvorschlag
    kompromißänderungsantrag krawall kritik kündigung laudatio legislativvorschlag liebeserklärung lob
    loblied lösungsvorschlag mahnung maßgabe medienbericht meinungsäußerung meldung mitteilung moralpredigt
    nachricht nachweis nebenbemerkung nennung nichteinmischungsantrag nieser notfallvorschlag offenbarungseid
    parodie parteinahme petition pfiff platzverweis plädoyer postulat preisgabe pressebericht prognose
    propaganda präsentation präzisierung rabatz radau rahmenvorschlag rat ratschlag rauchverbot rechenschaft
    rechtfertigung rede redebeitrag referat reformvorschlag regierungserklärung richtlinienvorschlag risikokommunikation
    rufen rückforderung rüffel rülpser schluchzer schlusspfiff schmerzensschrei schnaufer schriftverkehr
    schweigen selbstanzeige selbstdarstellung seufzer signal solidaritätsbekundung solidaritätsbotschaft
    sonntagsrede spruch standpauke stellungnahme stimmerklärung stoßgebet stoßseufzer strafantrag strafanzeige
    strafpredigt tadel tamtam teilgeständnis tischgebet tischrede toast todesurteil trauerrede treueschwur
    trinkspruch ultimatum unterrichtung urteil verbesserungsvorschlag verbot verfahrensantrag verfassungsbeschwerde
    verharmlosung verklärung verordnungsvorschlag versprechen versprechung verurteilung verwarnung verweigerung
    verweis verzeihung verzichtserklärung veto vorbehalt vorfrage vorgabe vorschlag vortrag vorverurteilung
    vorwarnung vorwurf warnung weigerung werbung werturteil widerklage widerruf wortmeldung würdigung
    zeugenaussage zeugnis zugeständnis zulassung zusage zusammenfassung zusatzfrage zusicherung zustimmung
    zuverlässigkeitserklärung zwischenbericht zwischenruf änderungsantrag änderungsanträg änderungsvorschlag
    äußerung
  study: abwägung alkoholtest allergietest analyse anamnese angiographie arthroskopie aufsicht auslegung
    auswertung autopsie begehung belastungstest berechnung bestandsaufnahme betrachtung betriebsanalyse
    betriebsprüfung beurteilung beweis bewertung bilanz biopsie blutdruckmessung bluttest blutuntersuchung
    bonitätsprüfung bronchoskopie bse-test bürgerbefragung computertomographie cost-benefit-analyse crashtest
    darmspiegelung detailkontrolle diagnose differenzierung dopingtest drogentest eeg einordnung einschätzung
    ekg endoskopie erhebung ermittlung ermittlungshandlung evaluierung experiment finanzkontrolle flaggenstaatenkontrolle
    forschung forschungstätigkeit fruchtwasseruntersuchung fusionskontrolle gastroskopie gegenkontrolle
    gegenüberstellung gentest gesamtbewertung gewichtung grenzkontrolle gutachten gutachtermission hafenkontrolle
    hafenstaatenkontroll hafenstaatenkontrolle halbzeitbewertung hausdurchsuchung haushaltskontroll hörtest
    informationsanalyse innengrenzkontrolle inspektion interpretation inventur kassensturz kernspintomographie
    klassifikation klärung koloskopie kontrolle kosten-nutzen-analyse lackmustest leibesvisitation leichenschau
    lektüre lernen lokalisierung lumbalpunktion machbarkeitsstudie magenspiegelung mammographie materialprüfung
    messung monitoring mrt nachforschung neubewertung obduktion ortsbesichtigung probe probebohrung prüfung
    punktion rasterfahndung razzia rechenexempel rechnungsprüfung revision risikoanalyse risikobewertung
    röntgenuntersuchung schnelltest schwangerschaftstest schätzung screening sehtest sonographie steuerprüfung
    stichprobe stichprobentest studie studium suche szintigraphie test ultraschalluntersuchung umfrage
    unterscheidung untersuchung untersuchungstätigkeit urintest vaterschaftstest vergleich vermessung
    verträglichkeitsprüfung visite volkszählung vorabklärung vorabkontrolle vorausschau vorsorgeuntersuchung
    wahlbeobachtung wertung zensur überbewertung überprüfung überwachung
  meeting: absprache abstimmung amtseinführung andacht anhörung anhörungsverfahren asylverfahren aushandlung
    ausschußsitzung ausschußverfahr aussprache ausstellung aussöhnung austausch basar begegnung beisetzung
    beitrittsverhandlung beratung beschäftigungsgipfel bundestagswahl bürgerversammlung debatte demonstration
    dialog diskussion diskussionsprozeß disziplinarverfahren doppel dringlichkeitsdebatte einigung einweihung
    einäscherung entlastungsverfahren entscheidungsverfahren erfahrungsaustausch erörterung europawahl
    event exorzismus feiern feierstunde fest festival finale firmung fragestunde friedensgespräch friedensverhandlung
    geberkonferenz gedankenaustausch generalversammlung gerichtsverfahren gesetzgebungsverfahren gespräch
    gesprächsrunde gipfel gipfeltreffen gottesdienst großveranstaltung grundsatzdebatte grundsteinlegung
    handelsverhandlung herbsttagung hochzeit informationsaustausch informationsveranstaltung initiation
    interview jahresaussprache jahresdebatte junggesellenabschied kaffeeklatsch koalitionsverhandlung
    kolloquium kommunion kompromiß konferenz konfirmation konsultation konsultationsprozeß konsultationsverfahren
    konzert konzertierung kranzniederlegung krönung lesung maitagung meinungsaustausch ministertreffe
    ministertreffen mitentscheidungsverfahren nachtsitzung neuwahl nottaufe opferung palaver parlamentswahl
    partie party pilgerfahrt plausch plenarsitzung plenartagung polterabend pressekonferenz priesterweihe
    prozess prozession präsidentschaftswahl ratstagung ratstreffen rechtsetzungsverfahr referendum regierungskonferenz
    regierungskonferenzen regierungsverhandlung richtfest rückrunde salbung schau scheineinweihung schlußabstimmung
    schweigeminute schwätzchen seebestattung segnung seminar siegerehrung sitzung sondergipfel spiel strafverfahren
    séance tagung taufe tennis teufelsaustreibung totenmesse trainingsveranstaltung trauerfeier trauung
    treffen turnier umweltkonferenz un-konferenz veranstaltung vereidigung vereinbarung verhandlung verhandlungsprozeß
    verhandlungsrunde vermittlungsverfahren versammlung verständigung versöhnung vertrauensvotum verwaltungsverfahren
    vesper volksabstimmung votum wahl wahlkampf wallfahrt waschung wettbewerb zapfenstreich zusammenkunft
    zwiesprache übereinkunft
  conflict: abschreckung aggression ahndung angriff anschlag anschlusstreffer armutsbekämpfung attentat
    aufruhr aufstand auseinandersetzung ausrottung ausschreitung backpfeife bekämpfung bestrafung betrugsbekämpfung
    bevormundung blockade blockierung blutvergießen bombardement bombardierung bombenattentat boykott
    bürgerkrieg drogenbekämpfung druck duell einschüchterung embargo fausthieb faustschlag fehde fußtritt
    geldbuße geldstrafe gewalt golfkrieg handelskrieg handgemenge hausarrest heimsieg hetze hinrichtung
    höchststrafe inhaftierung invasion jagd kampf kapitulation kinnhaken klaps konflikt konfrontation
    konkurrenz kontroverse kopfnuss kopfstoß kosovo-konflikt kosovokonflikt kraftprobe krieg luftangriff
    meinungsverschiedenheit messerstich militärputsch offensive ohrfeige peitschenhieb protest putsch
    quotenstraf quotenstrafe rauferei rechtsstreit rechtsstreitigkeit revolution rindfleischkrieg ringen
    rippenstoß sanktion sanktionsmaßnahme scharmützel schlag schlägerei schusswechsel seitenhieb sieg
    staatsstreich stich strafe strafmaßnahme strafverfolgung streik streit streitfall streitigkeit subventionswettlauf
    säuberung terror terroranschlag todesstoß todesstrafe treffer unterdrückung untergrabung unterwerfung
    verbannung verbrechensbekämpfung verdrängung verfolgung verhaftung vernichtung verteidigung waffenembargo
    waffenembargos wahlerfolg weltkrieg wettstreit widerstand wiedereroberung wirtschaftsblockade wirtschaftskrieg
    wirtschaftssanktion wortgefecht zerschlagung zerstörung zusammenstoß zwang zypernkonflikt ölboykott
    übergriff übergriffen
  offence: abrechnungsbetrug alltagskriminalität amtsanmaßung amtsmissbrauch anfängerfehler anlagebetrug
    auftragsmord ausbeutung ausgrenzung ausplünderung autodiebstahl bankraub banküberfall barbarei behandlungsfehler
    benachteiligung bestechlichkeit betrug betrugsfall betrugsfäll betrügereie betrügereien bigamie bilanzfälschung
    blasphemie bluttat brandanschlag brandstiftung brudermord datendiebstahl denkfehler diebstahl dienstvergehen
    dioxinskandal diskriminierung doping doppelfehler doppelmord drogenhandel dummheit dumping ehebruch
    ehrenmord einbruchdiebstahl entführung entgleisung ermordung erniedrigung erpressung etikettenschwindel
    fahnenflucht fahrerflucht fahrfehler fahrraddiebstahl falschaussage falschmünzerei fauxpas fehler
    fehlleistung fehlverhalten folter folterung formfehler foul freiheitsberaubung frevel fälschung geheimnisverrat
    geiselnahme geldfälschung geldwäsche geschwindigkeitsüberschreitung gewalttat gewalttätigkeit giftanschlag
    giftmord gotteslästerung grabschändung grausamkeit greueltat günstlingswirtschaft handspiel handtaschenraub
    harakiri hausfriedensbruch hehlerei heiratsschwindel heuchelei hochverrat holocaust identitätsdiebstahl
    industriespionage insiderhandel insolvenzverschleppung inzest irrtum judenvernichtung justizmord kavaliersdelikt
    kindesmissbrauch kindesmisshandlung kindsmord korruption korruptionsaffäre kreditbetrug kriegsverbrechen
    kriminalität kunstfehler kunstraub körperverletzung ladendiebstahl landesverrat landfriedensbruch
    lapsus leichenschändung lustmord machenschaft machtmißbrauch majestätsbeleidigung manipulation massaker
    meineid menschenhandel menschenrechtsverletzung meuchelmord missetat mißachtung mißbrauch mißmanagement
    mißwirtschaft mord mordanschlag mordversuch mundraub nachlässigkeit nichteinhaltung nichterfüllung
    nötigung ordnungswidrigkeit patzer pflichtverletzung pfründewirtschaft piraterie plagiat plünderung
    raubbau raubmord raubüberfall rechenfehler rechtsbeugung rechtsbruch rechtsverletzung regelverstoß
    rufmord rückfall sabotage sabotageakt sachbeschädigung sakrileg schandtat scheckbetrug schikan schlamperei
    schmuggel schnitzer schwarzarbeit selbstbetrug selbstmordattentat skandal sozialbetrug sozialdumping
    spionage sprengstoffanschlag stellungsfehler steuerflucht steuerhinterziehung stilbruch straftat strafvereitelung
    straßenraub subventionsmißbrauch suizid säureanschlag sünde tabubruch taschendiebstahl terrorismus
    tierquälerei tippfehler todsünde totschlag trickdiebstahl tätlichkeit täuschungsmanöver umweltkriminalität
    unfallflucht ungerechtigkeit ungleichbehandlung unrecht unregelmäßigkeit untat unterlassung unterschlagung
    untreue urheberrechtsverletzung urkundenfälschung vatermord verbrechen verfassungsbruch verfehlung
    vergehen vergeudung vergewaltigung verkehrsverstoß verleumdung vernachlässigung verrat verschwendung
    versehen versicherungsbetrug verstoß verstümmelung versäumnis vertragsbruch vertrauensbruch veruntreuung
    vetternwirtschaft volksverhetzung vorteilsnahme völkermord wahlbetrug wahlfälschung wettbetrug wilderei
    wohnungseinbruch wortbruch wucher zechprellerei zuhälterei überfischung überschreitung übersetzungsfehler
  care: aderlass akupunktur altenpflege amputation amtshilfe anleitung asyl ausbildung ausbildungsmaßnahme
    ausnahmebehandlung ausschabung außenhilfe beatmung begleitung behandlung beihilfe beschneidung beschäftigungsförderung
    bestrahlung betreuung bildung blutentnahme bluttransfusion brandschutz bypassoperation chemotherapie
    dammschnitt dialyse dienstleistung einführungskurs einlauf einweisung entgegenkommen entgiftung entlastung
    entwicklungshilfe entziehungskur ergotherapie ernährung existenzgründungsförderung fastenkur fettabsaugung
    finanzdienstleistung finanzhilfe fortbildung förderung fütterung geburtshilfe gemeinschaftshilfe gesundheitsfürsorge
    gesundheitsschutz gesundheitsversorgung gewässerschutz gleichbehandlung gleichstellungsschulung grundausbildung
    herzdruckmassage herzoperation herztransplantation hilfe hilfeleistung hilfsdienst hilfsleistung hilfsmaßnahme
    hormontherapie infusion injektion interessenschutz intubation kaiserschnitt kastration klimaschutz
    knieoperation koedukation konfliktverhütung krankengymnastik kriminalitätsprävention lebertransplantation
    lektion linderung luftröhrenschnitt magenspülung maniküre massage mastektomie minderheitenschutz nachbarschaftshilfe
    nachhilfe nahrungsmittelhilfe narkose nierentransplantation nothilfe notoperation pannenhilfe pediküre
    peeling personalqualifizierung pflege physiotherapie projektmanagementausbildung prävention psychotherapie
    reanimation rechtshilfe rechtsschutz reha resektion rettung risikovorbeugung rückhalt rücksichtnahme
    schonung schulung schulungskurs schutz schutzimpfung schutzmaßnahm schwangerschaftsabbruch schönheitsoperation
    schützenhilfe seelsorge sensibilisierung service soforthilfe sonderfinanzhilfe sonderhilfe sozialschutz
    starthilfe sterbehilfe sterilisation strafrechtsschutz strahlenschutz strahlentherapie stromversorgung
    strukturförderung strukturhilfe tierernährung tierschutz transfusion transplantation trinkwasserversorgung
    trost umschulung umweltbildung umweltschutz umweltschutzhilfe unterricht unterstützung vasektomie
    verbraucherschutz verhütung vermittlung versicherungsschutz versorgung volksbildung vollnarkose vorbeugung
    vorschub vorsorge wasserversorgung weiterbildung werftenförderung wettbewerbsschutz wirtschaftshilfe
    wurzelbehandlung zahnreinigung zivilschutz übergangsunterstützung
  transaction: abbuchung abgabe abhebung abrechnung abschlagszahlung abschreibung abtretung aktienrückkauf
    anlageinvestition anzahlung ausfuhr ausgabe ausverkauf auszahlung außenhandel barzahlung beitragszahlung
    besoldung bestellung besteuerung bezahlung bürgschaft devisenhandel devisenspekulation devisentransaktion
    dienstleistungsverkehr direktbeihilfe direktinvestition doppelfinanzierung einfuhr einkauf einsparung
    einzahlung energieeinfuhr energieimport entschädigung entschädigungsleistung erweiterungsinvestition
    erwerb export exportkredite fehlkauf finanzierung finanztransaktion freihandel fusion gegenleistung
    geldausgeben geschäft geschäftsverkehr gewinn globalzuschuss globalzuschuß großeinkauf gutschrift
    hamsterkauf handel handelsaustausch handelsverkehr holzabsatz holzverkauf import investition investitionstätigkeit
    kapitalbewegung kapitalbewegungen kapitalerhöhung kapitalverkehr kauf kofinanzierung kostendeckung
    kostenteilung kostenverteilung kredit kuhhandel leerverkauf mittelauszahlung mittelbindung mittelzuweisung
    nachzahlung neuinvestition rahmenvereinbarung ratenzahlung rationalisierungsinvestition rückerstattung
    rückstellung rückzahlung schenkung sondertilgung sonderzahlung sozialausgabe sozialleistung spekulation
    spekulationsgeschäft spende spontankauf stahlbeihilfe steuerbefreiung stornierung stundung subvention
    tarifvereinbarung tauschhandel tilgung transaktion transfer transferzahlung umbuchung umschuldung
    umweltvereinbarung unterhaltszahlung unternehmensbeihilfe unternehmensfusion unternehmensvereinbarung
    unternehmenszusammenschluß verbrauchervereinbarung verkauf vermarktung vermietung verpfändung versicherung
    vertrieb vorauszahlung waffenhandel waffenlieferung warenverkehr welthandel wertberichtigung wette
    wiedergutmachung währungsspekulation zahlung zuschuß zuwendung zwangsversteigerung übereignung
  change: abbau abschwächung absenkung abstrich abänderung aktualisierung angleichung anhebung annäherung
    annäherungsprozeß anpassung ansteigen anstieg anwachsen assimilation assoziierungsprozeß aufholprozeß
    auflösung aufschwung aufstockung aufweichung aufwertung ausbau ausbreitung ausdehnung auseinanderbrechen
    ausformung ausgabenkürzung aushöhlung auslaufen ausscheiden ausweitung beitrittsprozeß bereicherung
    beschleunigung beschäftigungswachstum besserung bevölkerungsrückgang demokratisierung deregulierung
    desintegration destabilisierung dezentralisation dezentralisierung diversifizierung durchbruch eingliederung
    einigungsprozeß einschnitt energieeinsparung entbürokratisierung entfaltung entmilitarisierung entspannung
    entstehen entstehung entvölkerung entwicklung erfolg ergänzung erholung erhöhung erlöschen erneuerung
    erosion erreichen erscheinen erweiterung erweiterungsprozeß eskalation eu-erweiterung fehlentwicklung
    festigung flexibilisierung flottenverkleinerung fluktuation fortentwicklung fortkommen fortschritt
    friedensprozeß fristverlängerung geburt gelingen gesetzesänderung gleichstellung globalisierung handelsliberalisierung
    harmonisierung heranführungsprozeß herausbildung häufung inflation infrastrukturentwicklung inkrafttreten
    innovation integration integrationsprozess integrationsprozeß intensivierung klimaveränderung klimawandel
    klimaänderung konsolidierung konvergenz konzentration kursschwankung kürzung legalisierung liberalisierung
    lockerung lohnerhöhung machtkonzentration machtwechsel marktkonzentration militarisierung minireform
    modernisierung monopolbildung nachlassen neuanfang neuausrichtung neubelebung neuerung neugestaltung
    neuordnung niedergang nivellierung normalisierung optimierung osterweiterung personalabbau popularisierung
    preisbildung preisentwicklung preisrückgang privatisierung privatisierungsprozeß produktinnovation
    produktivitätswachstum prozeß quantensprung quotenkürzung radikalisierung rationalisierung rechtsangleichung
    reduktion reduzierung reform reformierung reformprozess reformprozeß regionalentwicklung regionalisierung
    renaissance renationalisierung richtungsänderung riesenreform rückgang rückschritt rückverlagerung
    sanierung schwächung senkung spaltung stabilisierung stadtentwicklung stagnation steigerung stellenabbau
    stellenkürzung stopp straffung strukturfondsreform strukturreform strukturwandel städteentwicklung
    stärkung systemwechsel teilung trend trennung umbau umbruch umgestaltung umstellung umstrukturierung
    umwandlung umweltsanierung umweltverbesserung umwälzung unternehmenskonzentration urbanisierung verarmung
    verbesserung verbreitung verdoppelung vereinfachung vereinheitlichung vereinigung verfahrensvereinfachung
    verfall vergemeinschaftung verkürzung verlagerung verlängerung vermischung vernetzung verringerung
    verschiebung verschlechterung verschwinden verschärfung versteppung verstärkung vertiefung vertragsreform
    vertragsänderung vervollkommnung verwaltungsreform verwaltungsvereinfachung verwandlung verwässerung
    veränderung verödung vorschriftenänderung wachsen wachstum wandel wandlung wandlungsprozeß wechsel
    wegfall weiterentwicklung wende wertschöpfung wiederankurbelung wiederannäherung wiederbelebung wiedereingliederung
    wiedererstarken wiederholung wiedervereinigung wirtschaftsentwicklung wirtschaftsreform wirtschaftswachstum
    zentralisierung zerfall zersplitterung zugewinn zunahme zusammenlegung zusammenschluß zuspitzung zustandekommen
    zweiteilung änderung überalterung übergang
  harm: absturz achillessehnenriss aids akne alkoholvergiftung alzheimer anfall angina arbeitsbelastung
    arbeitslosigkeit arbeitsüberlastung armbruch armut arthritis arthrose asthma asthmaanfall atemnot
    ausfall bandscheibenvorfall bauchschmerz bedrohung beeinträchtigung behinderung beinbruch belastung
    beschäftigungsproblem betriebsunterbrechung bindehautentzündung bisswunde blackout blamage blasenentzündung
    blinddarmentzündung bluterguss bluthochdruck blutvergiftung blähung bombenexplosion borreliose brand
    bronchitis bruch brustkrebs bse-krise bulimie burnout bänderdehnung bänderriss bürde cholera darmkrebs
    debakel defizit demenz desaster diabetes dilemma drogenabhängigkeit durchfall dürre einkommensverlust
    einzelproblem eisenbahnunglück elend entwicklungsproblem entwicklungsrückstand entzug epilepsie erdbeben
    erfrierung erkältung ermüdungsbruch erschöpfung essstörung explosion fehlen fehlgeburt fehlschlag
    filmriss finanzkrise folgeschaden fraktur frühgeburt gedächtnisschwund gefahr gefährdung gehirnerschütterung
    gelbsucht geldmangel gewässerverschmutzung gicht grippe grundproblem gürtelrose halsschmerz handikap
    hauptproblem hautkrebs havarie hepatitis herzanfall herzfehler herzinfarkt herzinsuffizienz herzrhythmusstörung
    herzstillstand herzversagen heuschnupfen hexenschuss hirnblutung hirnhautentzündung hirnschlag hitzschlag
    hunger husten hustenanfall hörsturz insolvenz isolation jetlag jugendarbeitslosigkeit katastrophe
    kernproblem keuchhusten kieferbruch klimakatastrophe knappheit knieverletzung kolik komplikation konkurs
    kontamination kontaminationsrisiko kopfverletzung krampfanfall krankheit kreislaufkollaps kreislaufzusammenbruch
    kreuzbandriss kriegsschaden krise kurdenproblem langzeitarbeitslosigkeit lebensgefahr lebensmittelkrise
    lebensmittelvergiftung leberzirrhose legasthenie leid leiden leistenbruch leukämie lungenembolie lungenentzündung
    lungenkrebs lähmung magengeschwür magersucht malaria mandelentzündung mangel mangelerscheinung manko
    marktproblem marktversagen masern massenarbeitslosigkeit materialermüdung meeresverschmutzung meniskusriss
    migräne milzriss misere mitleidenschaft mittelknappheit mittelohrentzündung mißerfolg mißstand motorschaden
    mumps muskelfaserriss muskelkater nachteil nasenbeinbruch nasenbluten naturkatastrophe nervenzusammenbruch
    neurodermitis niederlage nierenversagen nikotinsucht not notlage obdachlosigkeit oberschenkelhalsbruch
    ohnmachtsanfall osteoporose panikattacke parkinson pech pest platzwunde prellung problem problematik
    prostatakrebs psychose quetschung rauchvergiftung rechtsverlust reifenpanne rezession rheuma rinderseuche
    rinderwahnsinn rippenbruch risiko ruin röteln rückenschmerz rückschlag rückstand schaden scharlach
    scheitern schiffbruch schiffsunglück schizophrenie schlaflosigkeit schlafstörung schlaganfall schleudertrauma
    schlüsselbeinbruch schlüsselproblem schmerz schnittwunde schnupfen schuppenflechte schussverletzung
    schusswunde schwierigkeit schwächeanfall schädelbruch schädigung schürfwunde schüttelfrost scrapie
    sehnenscheidenentzündung seuche sodbrennen sonnenbrand sonnenstich steuerbelastung stichwunde stillstand
    stromschlag sturmschaden sturz störung supergau tankerunglück thrombose tinnitus tod tollwut totalschaden
    traberkrankheit tragödie trockenheit tuberkulose typhus umsetzungsproblem umweltbelastung umweltkatastrophe
    umweltproblem umweltschaden umweltverschmutzung unfall unfallrisiko unglück unglücksfall unheil unterentwicklung
    untergang unterkühlung verbrühung verderben verhängnis verlegenheit verletzung verlust verrenkung
    versagen verschmutzung verseuchung verspätung verstauchung verstopfung vertrauenskrise vertrauensverlust
    verunreinigung verwüstung verzerrung verzug verzögerung verätzung vollzugsdefizit vorfall wadenkrampf
    wassermangel wasserproblem wasserverschmutzung wettbewerbsverzerrung wettbewerbsverzerrunge windpocken
    wirtschaftskrise wunde währungskrise zahnschmerz zerrung zugunglück zusammenbruch zwischenfall zypernproblem
    ärgernis ölpest übel überlastung überschwemmung übersetzungsproblem
  feeling: achtung ambition angst argwohn aufregung bedauern bedenken bedürfnis befriedigung befürchtung
    begeisterung besorgnis besorgnisse bestürzung betroffenheit beunruhigung bewunderung dankbarkeit desinteresse
    drang ehrgeiz eifer eile elan emotion empörung entsetzen enttäuschung erleichterung erschütterung
    erstaunen feindseligkeit finanzbedarf fremdenfeindlichkeit fremdenhaß freude frustration furcht gefallen
    gefühl gelassenheit genugtuung genuß gewissensbisse gleichgültigkeit glück grundvertrauen handelsinteresse
    haß hektik hingabe hochachtung hoffnung interesse irritation koordinierungsbedarf leidenschaft liebe
    mitgefühl mitleid mißtrauen motivation neid nervosität optimismus patriotismus respekt ruhe schande
    schock schrecken selbstzufriedenheit sicherheitsgefühl skepsis solidarität sonderpräferenz sorge stimmung
    stolz sympathie trauer traurigkeit unbehagen ungewißheit unmut unruhe unsicherheit unzufriedenheit
    verantwortungsgefühl verbundenheit verdruß vergnügen verlangen versuchung vertrauen vertrauensvorschuß
    verunsicherung verwirrung verzweiflung vorliebe wertschätzung wunsch zorn zufriedenheit zugehörigkeitsgefühl
    zuversicht zweifel ärger überraschung
  thought: absicht abstimmungsentscheidung akzeptanz anliegen ansatz anschauung ansicht auffassung aufmerksamkeit
    augenmerk ausgabenziel beachtung bereitschaft berücksichtigung beschluß beschlußfassung beschäftigungsstrategie
    bestreben bestrebung betrachtungsweise beweggrund bewußtsein denken denkweise einblick eindruck einheitsdenke
    einsicht einzelentscheidung einzelfallentscheidung endziel entlastungsbeschluß entscheidung entscheidungsfindung
    entscheidungsprozess entscheidungsprozeß entschluß entwicklungsplan entwicklungspriorität entwicklungsstrategi
    entwicklungsstrategie entwicklungsziele erfahrung erinnerung erkenntnis erwartung erwägung expertenmeinung
    fachwissen fazit finanzinteresse fokus friedenslösung gedanke gedenken gedächtnis gemeinschaftsstrategie
    gemeinschaftsziel gerichtsentscheidung gesamtkonzept gesamtsicht gesinnung gewißheit glaube grundansatz
    grundeinstellung grundgedanke grundidee grundkonzept grundwissen haltung hauptanliegen hauptaugenmerk
    hauptziel haushaltskonzept heranführungsstrategie hypothese idee illusion intention kenntnis kernkraftvorhabe
    know-how kompromißlösung konvergenzstrategie konzept konzeption krisenbewußtsein laufbahnplanung lösung
    map-ziel mehrheitsbeschluß mehrheitsentscheidung meinung mißverständnis mißverständniß motiv nachdenken
    orientierung ospar-ziel phantasie plan planung position programmplanung ratsbeschluß ratsentscheidung
    reflexion reformstrategie reformvorhabe reformziel sachkenntnis sachverstand schlußfolgerung selbstverständnis
    sicherheitsziel sicht sichtweise standpunkt strategie strategieplanung streben taktik these umdenken
    umstellungsstrategie umweltziel untersagungsentscheidung unwissen verantwortungsbewußtsein verdacht
    vergessen verständnis vision vorausschauen vorentscheidung vorhaben vorstellung vorsätz vorurteil
    wahlentscheidung wahrnehmung wertvorstellung wille wissen ziel zielrichtung zielsetzung zielstellung
    zielvorgabe überblick überdenken überlegung übersicht überzeugung
  power: alkoholmonopol anforderung anmeldepflicht anpassungsfähigkeit anrecht anspruch anzeigepflicht
    arbeitserlaubnis arbeitsmöglichkeit asylrecht aufgabe ausbildungsmöglichkeit aussicht autonomie autorität
    bedarf befreiungsmöglichkeit befugnis befugnisse befähigung berechtigung berufungsmöglichkeit beschäftigungschance
    beschäftigungsfähigkeit beschäftigungsmöglichkeit besitz beweislast bürgerrecht chance chancengleichheit
    daseinsberechtigung dienstleistungsfreiheit durchführungsbefugnis durchführungsbefugnisse eigentumsrecht
    eigenverantwortung einflußmöglichkeit entscheidungsbefugnis entscheidungsfreiheit entwicklungschance
    entwicklungsmöglichkeit entwicklungspotential erfordernis ermessensspielraum evokationsrecht fachkompetenz
    fangmöglichkeit folgerecht forschungsaufgabe freiheit freiraum freizügigkeit funktionsfähigkeit fähigkeit
    gelegenheit gestaltungsmöglichkeit gewähr glaubensfreiheit grundfreiheit grundrecht haftpflicht haftung
    handlungsbedarf handlungsfähigkeit handlungsmöglichkeit handlungsspielraum hauptaufgabe hauptverantwortung
    herausforderung herrschaft herstellerverantwortung immunität individualrecht informationsfreiheit
    initiativmonopol initiativrecht interventionsmöglichkeit interventionsrecht kapazität kaufkraft kernaufgabe
    kolonialherrschaft kompetenz konsultationsrecht kontrollbefugnis kontrollmöglichkeit kontrollrecht
    kooperationsmöglichkeit kündigungsmöglichkeit legitimation leistungsfähigkeit lösungsmöglichkeit macht
    machtlosigkeit mandat meinungsfreiheit menschenrecht mitbestimmung mitentscheidung mitentscheidungsrecht
    mitschuld mitspracherecht mitverantwortung monopol möglichkeit notwendigkeit oberhoheit ohnmacht option
    perspektive pflicht potential pressefreiheit privileg produzentenverantwortung präsidentschaft präsidentschaften
    qualifikation ratspräsidentschaft ratsvorsitz reaktionsunfähigkeit rechenschaftspflicht recht rechte
    rechtsanspruch rechtsetzungsbefugnis rechtspersönlichkeit rentenanspruch riesenchance sachkompetenz
    sagen schirmherrschaft schuld schwerpunktaufgabe selbstbestimmung selbstverwaltung sicherheitspflicht
    souveränität spielraum stimmrecht straffreiheit strafverfolgungsverpflichtung talent tyrannei umwelthaftung
    unfähigkeit untersuchungsvollmacht urheberrecht verantwortlichkeit verantwortung verbraucherrecht
    vereinigungsfreiheit verpflichtung vertragsverpflichtung verwaltungsaufgabe vetorecht vollmacht vorherrschaft
    vormachtstellung vorrecht vorsitz wahlfreiheit wahlrecht wettbewerbsfreiheit wettbewerbsfähigkeit
    zugang zugangsmöglichkeit zuständigkeit zutritt
  relation: abhängigkeit abschreckungswirkung abweichung abwesenheit affäre allianz anklang anreiz anschluß
    anstoß anwesenheit arbeitsteilung arbeitsverhältnis auswirkung außenbeziehung außenwirksamkeit balance
    beitrittspartnerschaft beschäftigungseffekt beschäftigungswirkung beteiligung beziehung bezug bindung
    bündnis differenz direktwirkung diskrepanz disparität disproportion distanz echo effekt ehe eigentumsverhältnis
    einfluss einfluß einigkeit einklang einmütigkeit einstimmigkeit eintracht einvernehmen entwicklungspartnerschaft
    folge freundschaft friede frieden funktion führungsposition führungsrolle gegensatz gegenseitigkeit
    gemeinsamkeit gewaltenteilung gleichberechtigung gleichgewicht gleichheit gunst handelsbeziehung harmonie
    hauptrolle impuls koexistenz kohäsion kombination komplementarität konsens konsequenz kontakt kontrollfunktion
    kräfteverhältnis marktwirkung meinungsunterschied miteinander mitgliedschaft multiplikatoreffekt mutterschaft
    nord-süd-beziehung nutzeffekt nutzen nähe parität partnerschaft priorität präsenz regierungsbeteiligung
    resonanz rolle rückwirkung schlüsselposition schlüsselrolle sonderstellung sozialpartnerschaft spannung
    spannungsverhältnis symbiose synergie synergieeffekt teilnahme umweltauswirkung unabhängigkeit ungleichgewicht
    ungleichheit unionsbürgerschaft unstimmigkeit unterrepräsentanz unterschied verbindung vereinbarkeit
    verhältnis verknüpfung verzahnung vorrang vorreiterrolle vorsprung vorteil vorzug waffenstillstand
    wahlbeteiligung wechselbeziehung wechselwirkung wettbewerbsvorteil widerspruch wirkung wirtschaftsbeziehung
    zugehörigkeit zusammenhalt zusammenhang zusammenleben zusammenspiel übereinstimmung überschneidung
    überwachungsfunktion
  quality: abwegigkeit aggressivität akribie aktualität anonymität ansehen anstand anwendbarkeit arbeitsproduktivität
    aufrichtigkeit ausgewogenheit ausstrahlungskraft bedeutung beharrlichkeit beigeschmack beitrittsstatus
    bekanntheitsgrad beredsamkeit berühmtheit bescheidenheit besonderheit besonnenheit bestimmtheit brüderlichkeit
    böswilligkeit bürgernähe charakter charme courage dauerhaftigkeit deutlichkeit disziplin doppelzüngigkeit
    dringlichkeit duldsamkeit durchführbarkeit dynamik effektivität effizienz ehre ehrlichkeit eigendynamik
    eigenheit eigenschaft eindeutigkeit einfühlungsvermögen einheitlichkeit einsatzbereitschaft einzigartigkeit
    empfindlichkeit energieeffizienz entschiedenheit entschlossenheit ernst ernsthaftigkeit fleiß flexibilität
    flüchtlingsstatus funktionalität förderfähigkeit geduld gefährlichkeit geltung genauigkeit gerechtigkeit
    geschmack gesetzeskraft gesetzlichkeit gesundheit gewicht glaubwürdigkeit großzügigkeit gründlichkeit
    gültigkeit halsstarrigkeit haushaltsdisziplin heftigkeit humor höflichkeit ignoranz illegalität image
    inkohärenz inkompetenz inkonsequenz instabilität instinkt integrität intelligenz intensität intoleranz
    kandidatenstatus klarheit klugheit kohärenz komplexität kompromißlosigkeit kontinuität kooperationsbereitschaft
    korrektheit kostenlosigkeit kreativität langsamkeit lebenserwartung lebenskraft lebensmittelsicherheit
    lebensqualität legalität legitimität menschenverstand menschenwürde menschlichkeit mentalität mobilität
    modellcharakter modernität multifunktionalität mut nachhaltigkeit nachsicht nachvollziehbarkeit neigung
    nüchternheit oberflächlichkeit offenheit opportunität ordnungsmäßigkeit parteilichkeit pilotcharakter
    politikkohärenz popularität produktivität präzision qualität rationalität realismus realitätssinn
    rechtmäßigkeit rechtssicherheit rechtsstatus rechtsunsicherheit rechtsverbindlichkeit redlichkeit
    reichtum reife relevanz rentabilität repräsentativität richtigkeit ruf ruhm rückverfolgbarkeit sachlichkeit
    scheinheiligkeit schlagkraft schnelligkeit schwerfälligkeit schwung schwäche schönheit selbstbewußtsein
    selbstgefälligkeit sensibilität sicherheit sorgfalt sparsamkeit spitzfindigkeit spontaneität stabilität
    status stellenwert stichhaltigkeit strenge stärke tendenz toleranz tragweite transparenz treue umsicht
    umweltverträglichkeit ungenauigkeit unhöflichkeit universalität unklarheit unternehmergeist unternehmungsgeist
    untätigkeit unvoreingenommenheit unzulänglichkeit unzulässigkeit vehemenz verantwortungslosigkeit
    verbindlichkeit verdienst verfügbarkeit vergleichbarkeit verhandlungsgeschick verkehrssicherheit vernunft
    verschiedenartigkeit versorgungssicherheit verstand vertraulichkeit verwertbarkeit vielfalt vollständigkeit
    vorsicht wachsamkeit wahrscheinlichkeit wasserqualität weisheit wert wichtigkeit widersprüchlichkeit
    wirksamkeit wohlstand würde zukunftsfähigkeit zulässigkeit zurückhaltung zuverlässigkeit zweckmäßigkeit
    zweideutigkeit überheblichkeit überstaatlichkeit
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
event_nouns: abfahrt abfertigung abflug abkühlung ablenkung ablösung abnahme abreise abriss abrüstung
  abschaltung abschuss absetzung absicherung abspaltung abstieg abwehr abwertung amnestie anbau anbindung
  andrang aneignung anfechtung anfertigung anflug ankauf annexion anreise anschluss anspannung ansteckung
  ansturm anteilnahme antritt anwerbung attacke aufbereitung aufbewahrung aufbruch aufholjagd aufmarsch
  aufprall aufrüstung ausbruch ausreise ausschluss austritt auswanderung auszählung auszeichnung auszug
  bankrott beantragung bearbeitung bebauung bedienung beeinflussung beerdigung befestigung befreiung befruchtung
  begierde begräbnis beherrschung bekehrung belagerung belästigung belebung belehrung belohnung berichterstattung
  berichtigung beruhigung berührung beschädigung beschimpfung beschuss bestattung bestechung besteigung
  betäubung bevorzugung bewachung bewaffnung bewährung bündelung deutung dominanz dosierung drosselung
  duldung durchfahrt eifersucht eignung einmarsch einsamkeit einstieg einsturz eintritt einwirkung entbindung
  entwaffnung entziehung epidemie erbrechen erforschung erkennung erkundung erlass erledigung erlösung
  ermäßigung ermutigung ernte eroberung erregung erschießung erwärmung euphorie expansion fahndung feindschaft
  fertigung feuerpause freisetzung freundlichkeit frust fürsorge gastfreundschaft gefangenschaft geheimhaltung
  genesung genuss gesang gewöhnung gier gliederung gnade haft härte heilung heimkehr heirat herausgabe
  hilflosigkeit identifizierung impfschutz improvisation inspiration instandhaltung interaktion intrige
  jubel kollision konsum kränkung landung leugnung lieferung loyalität lüge marsch meisterschaft meuterei
  milderung minderung missachtung missbilligung missverständnis mitsprache moderation montage müdigkeit
  mutation nachbesserung nachfolge nachprüfung neuregelung neutralität niederschlagung offenbarung offenlegung
  pleite provokation prügelei randale rebellion rehabilitation reizung resignation revanche revolte rivalität
  rückfahrt rückreise scheidung schießerei schlaf schlichtung schwangerschaft schwankung schwellung schwindel
  selbstbewusstsein sicherstellung sichtung speicherung sperrung staunen stilllegung sucht tanz täuschung
  teilhabe tötung triumph übelkeit überfahrt überflutung überforderung überführung überlegenheit übermittlung
  übertreibung umkehr umsturz umtausch umzug ungeduld ungewissheit unschuld unterbringung verabreichung
  verachtung verarbeitung verehrung verfilmung verführung vergebung vergrößerung verkleinerung verkündung
  verlobung vermehrung verpflegung versand verschmelzung verschuldung verschwörung versetzung vertreibung
  verwahrung verwechslung verwunderung verwundung vorfreude vormarsch wanderschaft wehmut widmung wiedersehen
  wiederwahl wohlwollen wurf zeugung zubereitung zucht zufuhr zumutung zusammenschluss zustellung zuteilung
  zuwachs
other_nouns: baby erwachsene schwester ehemann ehefrau onkel tante großmutter großvater oma opa enkel
  freundin königin kaiser fürst graf herzog ministerin kanzler kanzlerin abgeordnete beamte offizier angeklagte
  ärztin krankenschwester lehrerin ingenieur leser sänger maler regisseur sportler manager besitzer verkäufer
  pilot passagier tourist koch kellner pfarrer bischof papst vorsitzende held landtag ausschuss fabrik
  supermarkt hotel kneipe café kino labor küche schlafzimmer wohnzimmer treppe garage turm gasse park
  wiese hügel tal fluss bach wüste mond wolke bezirk gegend oberfläche wagen lastwagen fahrrad taxi rad
  reifen rechner kamera fernseher radio bildschirm tastatur drucker werkzeug batterie kabel knopf software
  datei zeitschrift blatt stift album lied roman gedicht stuhl schreibtisch bett sofa sessel regal schrank
  lampe spiegel decke kissen handtuch kiste kasten koffer korb flasche tasse teller topf pfanne messer
  gabel löffel ofen kühlschrank seil hammer nagel nadel spielzeug puppe gewehr pistole schwert rakete
  panzer hemd kleid rock hose mantel jacke anzug hut mütze schuh stiefel kleidung brötchen butter milch
  sahne ei wurst huhn reis nudel pizza suppe salat soße kuchen salz pfeffer mehl obst apfel banane zitrone
  gemüse kartoffel tomate zwiebel getreide kaffee tee saft zigarette tablette öl kohle sauerstoff säure
  metall stahl kupfer gold silber leder wolle staub schnee regen beton zelle virus nase lippe zahn zunge
  haar hals schulter knie brust magen lunge leber niere gehirn haut knochen muskel katze kuh schwein maus
  bär gras mittag frühling mark franken cent münze kilogramm paar klavier gitarre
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
participles: t en
simple_verbs:
  absprechen: absprache
  analysieren: analyse
  anbieten: angebot
  andeuten: andeutung
  anfragen: anfrage
  angeben: angabe
  angreifen: angriff
  anklagen: anklage
  ankündigen: ankündigung
  anmerken: anmerkung
  annehmen: annahme
  anordnen: anordnung
  anpassen: anpassung
  anregen: anregung
  anrufen: anruf
  anspielen: anspielung
  anstrengen: anstrengung
  antworten: antwort
  anweisen: anweisung
  anzeigen: anzeige
  arbeiten: arbeit
  auftreten: auftritt
  aussagen: aussage
  auswirken: auswirkung
  auswählen: auswahl
  baden: bad
  beabsichtigen: absicht
  beanspruchen: anspruch
  beantragen: antrag
  beauftragen: auftrag
  beeinflussen: einfluss einfluß
  befehlen: befehl
  befragen: befragung
  befürchten: befürchtung
  behandeln: behandlung
  beistehen: beistand
  beitragen: beitrag
  bemerken: bemerkung
  beobachten: beobachtung
  berechnen: berechnung
  berichten: bericht
  beschließen: beschluss beschluß
  beschweren: beschwerde
  besuchen: besuch
  beten: gebet
  betrügen: betrug
  beurteilen: beurteilung
  bewegen: bewegung
  beweisen: beweis
  bewerten: bewertung
  beziehen: bezug
  blicken: blick
  debattieren: debatte
  diagnostizieren: diagnose
  diskutieren: diskussion
  durchsuchen: durchsuchung
  duschen: dusche
  einkaufen: einkauf
  einschätzen: einschätzung
  einwenden: einwand
  einwilligen: einwilligung
  empfehlen: empfehlung
  entdecken: entdeckung
  entscheiden: entscheid entscheidung
  entschließen: entschluss entschluß
  erfinden: erfindung
  ergänzen: ergänzung
  erklären: erklärung
  erlauben: erlaubnis
  ermitteln: ermittlung
  experimentieren: experiment
  fahren: fahrt
  feststellen: feststellung
  fliehen: flucht
  folgern: folgerung schlussfolgerung
  fordern: forderung
  forschen: forschung
  fürchten: furcht
  gebrauchen: gebrauch
  genehmigen: genehmigung
  gestehen: geständnis
  handeln: handel
  helfen: hilfe
  hinweisen: hinweis
  hoffen: hoffnung
  interessieren: interesse
  interviewen: interview
  investieren: investition
  kaufen: kauf
  klagen: klage
  kommentieren: kommentar
  kontrollieren: kontrolle
  korrigieren: korrektur
  kritisieren: kritik
  kämpfen: kampf
  kürzen: kürzung
  küssen: kuss
  leben: leben
  melden: meldung
  messen: messung
  mitteilen: mitteilung
  morden: mord
  nachweisen: nachweis
  pausieren: pause
  planen: plan
  predigen: predigt
  prognostizieren: prognose
  protestieren: protest
  präsentieren: präsentation
  prüfen: prüfung
  raten: rat ratschlag
  reden: rede
  regeln: regelung
  reisen: reise
  reparieren: reparatur
  respektieren: respekt
  rächen: rache
  scherzen: scherz
  schießen: schuss schuß
  schlagen: schlag
  schwören: schwur
  schätzen: schätzung
  sehnen: sehnsucht
  spazieren: spaziergang
  sprechen: gespräch
  springen: sprung
  stoßen: stoß
  streiten: streit
  telefonieren: telefonat
  testen: test
  unterhalten: unterhaltung
  unterrichten: unterricht
  unterscheiden: unterscheidung
  unterschreiben: unterschrift
  unterstützen: unterstützung
  untersuchen: untersuchung
  urteilen: urteil
  verabreden: verabredung
  verabschieden: abschied
  verbessern: verbesserung
  verdächtigen: verdacht
  vereinbaren: vereinbarung
  vergleichen: vergleich
  verhandeln: verhandlung
  verlieren: verlust
  vermuten: vermutung
  verraten: verrat
  versprechen: versprechen versprechung
  verstoßen: verstoß
  versuchen: versuch
  vertrauen: vertrauen
  verzichten: verzicht
  verändern: veränderung
  vorbereiten: vorbereitung
  vorhersagen: vorhersage
  vorschlagen: vorschlag
  vorsorgen: vorsorge
  vorwerfen: vorwurf
  wandern: wanderung
  werben: werbung
  widersprechen: widerspruch
  wirken: wirkung
  wählen: wahl
  wünschen: wunsch
  zahlen: zahlung
  zusagen: zusage
  zusichern: zusicherung
  zustimmen: zustimmung
  zweifeln: zweifel
  ändern: änderung
  äußern: äußerung
  üben: übung
  überlegen: überlegung
  überprüfen: überprüfung
  überweisen: überweisung
