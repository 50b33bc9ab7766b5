# Model-labelled: written from knowledge of the language, without consulting any corpus.
# docs/lexicon.md explains each key.
light_verbs: fare avere dare prendere effettuare svolgere compiere subire commettere condurre tenere eseguire
  ricevere esercitare provare giocare disputare porre prestare correre realizzare presentare soffrire
  nutrire rivolgere lanciare sostenere operare praticare riportare rendere esprimere formulare emettere
  pronunciare rilasciare sferrare godere assumere ricoprire riscuotere stringere trarre sporgere possedere
  procedere perpetrare
usually:
  fare: accenno accertamento accordo accusa acquisizione acquisto affermazione affidamento affissione
    allenamento allusione analisi annuncio apologia apparizione appello applauso assegnazione assunzione
    attacco attentato attenzione attesa attraversamento audit audizione augurio autocritica avvistamento
    bagno battaglia battuta benedizione boicottaggio bonifica brindisi calcolo cambiamento camminata carezza
    catalogazione cattura cenno censimento check chiacchierata chiamata chiarimento commento comparsa
    complimento concessione condoglianza conferma confessione confronto congratulazione considerazione
    constatazione consulenza contestazione contrattazione controllo contropiede conversazione conversione
    correzione corsa critica debutto decisione denuncia descrizione diagnosi dichiarazione discorso discussione
    distinguo distinzione distribuzione divulgazione doccia domanda donazione dumping elaborazione errore
    esame escursione esercizio esordio esperienza esperimento evacuazione evasione excursus fatica frode
    fuga funerale furto fusione gaffe gesto giro gita giuramento golpe guerra guerriglia imbroglio inchiesta
    indagine infrazione ingresso insinuazione intercettazione intervento intervista invasione inventario
    invenzione investimento invio invito ipotesi irregolarità irruzione ispezione lavaggio lavoro lotta
    manovra maratona massaggio menzione minaccia modifica montaggio mossa mostra movimento naufragio negoziato
    noleggio nuotata obiezione offerta omicidio operazione opposizione osservazione pagamento pallonetto
    paragone passeggiata patto pausa pellegrinaggio perizia perquisizione petizione pianificazione precisazione
    preghiera prelievo premessa prenotazione preparazione pressione previsione privatizzazione processione
    progettazione programmazione progresso promessa pronostico propaganda proposta protesta prova pubblicità
    puntualizzazione raccomandazione raddoppio ragionamento rapimento rapina rassegna razzia reclamo referendum
    regalo rendiconto replica resistenza respinta revisione ricerca richiesta ricorso riduzione rientro
    riesame riferimento riflessione rilancio rimborso rimonta ringraziamente rinnovo rinvio riorganizzazione
    risata ristrutturazione ritorno riunione rivelazione rivendicazione rivolta sacrificio sacrifico salto
    saluto sbaglio sbarco scambio scappata scelta scherzi scherzo sciopero scommessa scoperta screening
    seduta segnalazione selezione semplificazione sensibilizzazione sessione sforzo soggiorno sogno sondaggio
    sopralluogo sopraluogo sorriso sorveglianza sosta speculazione spesa spreco staffetta stima studio
    suddivisione supervisione supposizione tappa telefonata tentativo test torneo tuffo uso vacanza valutazione
    verifica versamento viaggio vincita visita
  avere: acciacco ambizione anomalia anzianità attaccamento atteggiamento atterraggio bisogno capacità
    certezza chance coerenza cognizione colloquio compatibilità complicità comportamento comprensione
    conferenza connessione conoscenza consapevolezza conseguenza contatto contenzioso controversia conversazione
    convinzione cortesia costanza creatività credenza credibilità debolezza deroga desiderio dibattito
    difficoltà diffidenza diritto disaccordo disagio discrepanza discrezionalità discussione disfunzione
    disgrazia dubbio effetto efficienza entusiasmo esenzione esigenza esperienza fabbisogno facilità fantasia
    fiducia flessibilità funzionalità funzione gratitudine gravità handicap idea immaginazione immunità
    impatto impedimento implicazione impressione incidente incompatibilità incontro indipendenza infarto
    influenza insicurezza insufficienza intelligenza intensità intenzione interesse intesa intolleranza
    lacuna leadership legame legittimità malore maturità modestia necessità nesso nozione obbiettivo obbligo
    onere opinione opzione orgoglio padronanza partecipazione paura peculiarità pertinenza predominio
    prerogativa prevalenza primato probabilità problematica produttività professionalità prudenza rapporto
    rappresentatività reazione redditività relazione rendimento responsabilità riconoscenza ripercussione
    risalto ruolo saggezza scioglimento scontro sensazione sensibilità sfiducia sintonia sospetto sovranità
    specificità speranza stabilità successo superiorità sussistenza sventura tenacia tendenza tensione
    tentazione timore titubanza tolleranza umiltà urgenza utilità validità vigore virtù vitalità voglia
  dare: abbraccio aiuto annuncio appoggio apporto apprezzamento approfondimento approvazione assalto assenso
    assistenza attenzione autorizzazione avallo avvertimento bacio benedizione calcio carezza chiarimento
    commento comunicazione conferma consenso consiglio contribuito contributo definizione descrizione
    dimissione dimostrazione esecuzione giudizio indicazione interpretazione istruzione morso occhiata
    ordine parere pugno rendiconto risposta schiaffo sguardo sostegno spiegazione spinta suggerimento
    supporto testimonianza valutazione
  prendere: accordo accorgimento contatto decisione impegno iniziativa misura pausa precauzione provvedimento
    spavento
  effettuare: abbattimento accertamento acquisto addestramento adeguamento aggiornamento aggiunta analisi
    annuncio apposizione approfondimento arresto assegnazione attacco atterraggio attraversamento audit
    bombardamento calcolo cancellazione cattura check chiamata classificazione compensazione confronto
    consegna consultazione controllo cross deviazione distribuzione editing erogazione esame esborso esperimento
    esportazione evacuazione fiscalizzazione fork fornitura identificazione importazione indagine inserimento
    installazione integrazione intervento intervista inventario inversione investimento invio ispezione
    lancio lavaggio lavorazione lavoro lettura manovra manutenzione misurazione modifica monitoraggio
    montaggio operazione osservazione pagamento parata perizia perquisizione pianificazione prelievo prenotazione
    previsione progettazione prova raffronto raid registrazione regolazione respinta restituzione revisione
    ricerca richiesta ricognizione ricostruzione riesame rilascio rilevazione rilievo rimozione rinnovo
    riparazione ripartizione ripristino ristrutturazione ritiro rotazione salvataggio sbarco scarico scavo
    scelta segnalazione selezione sequestro sgombero slalom smaltimento smontaggio soggiorno sollevamento
    sondaggio sopralluogo sorveglianza sosta sostituzione spoglio stima stoccaggio studio suddivisione
    telefonata test tour traduzione transazione trapianto trasferimento trasferta trasporto trattamento
    valutazione varo vendita verifica versamento viaggio visita volo
  svolgere: accertamento addestramento analisi attività audit audizione azione cerimonia compito consulenza
    controllo dialogo formazione funzione gestione inchiesta indagine istruttoria lavoro mansione missione
    operazione perizia ragionamento ricerca ricognizione ruolo servizio sorveglianza studio supervisione
  compiere: abuso accertamento acquisizione aggressione analisi approfondimento atrocità attacco attentato
    atterraggio atto avvistamento azione calcolo censimento crimine delitto deviazione errore esercizio
    esperienza esperimento frode furto genocidio gesto giro illecito impresa inchiesta incursione indagine
    infrazione ingiustizia intervento inversione irregolarità manovra massacro missione misurazione monitoraggio
    movimento omicidio operazione osservazione pagamento passeggiata passo progresso raffronto rapimento
    rapina reato revisione ricerca rimonta sacrificio salto scelta sequestro sforzo sondaggio sosta spedizione
    sperimentazione spostamento sterminio stima strage studio svolta tentativo test tortura tour transazione
    trasferta verifica viaggio violenza visita volo
  subire: abbandono abuso aggravamento aggressione allontanamento alluvione ammonizione assedi atrocità
    attacco aumento avvelenamento blocco boicottaggio caduta calo cambiamento cancellazione cedimento
    condanna contagio contaminazione contestazione contraffazione conversione crisi danno decadimento
    degrado delusione detenzione distorsione eliminazione emarginazione embargo erosione esclusione esilio
    estensione evacuazione fallimento frode furto genocidio guasto imposizione inasprimento incarcerazione
    indebolimento infezione infortunio ingerenza ingiustizie inondazione intercettazione interferenza
    intervento inversione isolamento ispezione lesione licenziamento lutto manipolazione massacro miglioramento
    miglioria modifica multa mutamente naufrage naufragio operazione oscillazione ostilità pena perdita
    rapimento regressione regresso rialzo riassestamento ribasso riconversione rifiuto riforma rimonta
    rinvio riorganizzazione rivalutazione rottura scacco sconfitta sfruttamento sgombero sterminio stop
    svolta tassazione trasformazione trauma variazione verifica violenza
  commettere: abuso adulterio assassinio atrocità atto crimine delitto errore fallo frode furto genocidio
    illecito imprudenza inadempienza infrazione ingiustizia irregolarità negligenza omicidio peccato rapina
    reato sbaglio strage suicidio tortura truffa violazione violenza
  condurre: analisi attacco attività audit audizione azione battaglia bombardamento campagna censimento
    consultazione contrattazione esperimento inchiesta indagine istruttoria lotta manovra mediazione misurazione
    operazione perizia propaganda repressione revisione ricerca ricognizione riesame rilevazione sondaggio
    sperimentazione studio test trattativa vita
  tenere: atteggiamento audizione comizio comportamento concerto condotta conferenza discorso lezione
    riunione seminario
  eseguire: analisi audit autopsia ballo bonifica calcolo canto censimento controllo conversione correzione
    cross demolizione esame esperimento estrazione finta intercettazione intervento inventario lavaggio
    lavorazione lavoro manovra misurazione monitoraggio montaggio movimento operazione pallonetto passaggio
    perizia perquisizione prova pulizia registrazione revisione ricerca ricognizione ricostruzione riesame
    rimozione ristrutturazione rotazione sgombero smontaggio sondaggio sostituzione sperimentazione spettroscopia
    stima test trapianto trasferimento vaccinazione verifica versamento
  esercitare: attività attrazione azione censura controllo funzione influenza influsso ingerenza leadership
    mansione potere pressione supervisione
  provare: apprensione attrazione compiacimento diffidenza disperazione dolore ebbrezza emozione entusiasmo
    gioia indifferenza indignazione inquietudine insoddisfazione invidia irritazione odio ostilità panico
    paura piacere riconoscenza rimorso sensazione sentimento sgomento simpatia sofferenza sorpresa vergogna
  giocare/ricoprire/rivestire: ruolo
  disputare: gara incontro match partita
  porre: domanda quesito
  prestare: aiuto ascolto assenso assistenza attenzione giuramento servizio soccorso
  correre: pericolo rischio
  realizzare: adeguamento ampliamento analisi incontro indagine intervento intervista progresso ricerca
    riduzione scambio sforzo studio trasferimento valutazione vincita
  presentare: denuncia dimissione domanda richiesta ricorso
  nutrire: ammirazione aspirazione convinzione curiosità dubbio fiducia gratitudine odio pregiudizio scetticismo
    sfiducia simpatia sospetto speranza stima timore
  rivolgere: accusa appello critica domanda interrogativo invito richiamo ringraziamento saluto
  lanciare: accusa appello attacco occhiata offensiva sfida
  sostenere: colloquio esame
  operare: discriminazione distinzione forzatura raffronto recepimento scelta
  rendere: dichiarazione omaggio testimonianza visita
  emettere: sentenza verdetto
  pronunciare: discorso
  rilasciare: dichiarazione intervista
  sferrare: attacco calcio colpo offensiva pugno tiro
  assumere: decisione
  riscuotere: successo
  stringere: accordo alleanza patto
  trarre: beneficio conclusione ispirazione vantaggio
  sporgere: denuncia querela reclamo
  apportare: adeguamento aggiunta correzione modifica taglio
  avanzare: ipotesi obiezione proposta richiesta rivendicazione
  muovere: accusa contestazione critica obiezione
  intrattenere: rapporto relazione scambio
  fornire: chiarimente disamina finanziamento giustificazione motivazione parere precisazione rassicurazione
    resoconto suggerimento
  ricevere: adesione applausi assenso assicurazione augurio certificazione chiarimento cofinanziamento
    condoglianza congratulazione consulenza convocazione delega garanzia giudizio incentivo incoraggiamento
    indennizzo insegnamento monito multa plauso preparazione prescrizione prestito raccomandazione reclamo
    retribuzione richiamo ringraziamente solidarietà spinta stimolo sussidio trapianto tutela vaccinazione
    valutazione
  perpetrare: aggressione assassinio atrocità attacco attentato atto frode furto genocidio illecito ingiustizia
    omicidio reato saccheggio sterminio tortura violazione
  rivestere: importanza ruolo
  corrare: rischio
  soffrire: di+carenza di+deficit di+dipendenza di+disfunzione di+insufficienza di+intolleranza di+male
    di+mancanza di+ulcera
  godere: di+ammirazione di+apprezzamento di+benessere di+credibilità di+deroga di+discrezionalità di+esenzione
    di+garanzia di+indipendenza di+legittimità di+prerogativa di+visibilità
  adottare: accorgimento cautela delibera deliberazione
  formulare: auspicio
  impartire: comando insegnamento
pairs:
  fare: abbonamento abuso accompagnamento adattamento adeguamento affare aggiornamento aggiunta alleanza
    allevamento amicizia ammonizione ampliamento aperitivo apertura appalto appunto argomentazione assedio
    assenza assistenza atterraggio attività attribuzione aumento auspicio azione backup ballottaggio bando
    beneficenza bilancio biopsia bombardamento bonifico boot break bucato caduta cambio cammino campagna
    campionato cancellazione carità carnevale carriera causa cavolata cazzata cena censura cessione chiacchiera
    chiusura citazione colazione collegamento colloquio coltivazione compensazione competizione compito
    compromesso comunicazione concertazione concerto conciliazione concorso conferenza confidenza confusione
    conoscenza conquista consegna contrasto contratto contrazione convenzione convocazione cooperazione
    coordinamento corso cortesia costruzione cura deduzione delega demolizione deroga deviazione dibattito
    dieta differenziazione digiuno dimostrazione dispetto divisione dono doppietta dormita download eccezione
    ecografia elemosina elezione elogio emendamento entrata esborso esibizione esportazione estrazione
    fallo falsificazione favore festa festival fiera figuraccia finale firma fornitura forum foto fotografia
    gara gavetta gemellaggio gestione ginnastica gol guadagno guardia identificazione immersione importazione
    imposizione impresa inaugurazione incidente inciuco incontro ingiustizia iniezione innovazione inserimento
    installazione integrazione intimidazione inversione iscrizione istruttoria lavorazione lettura lezione
    licenziamento litigata manifestazione manipolazione manutenzione marketing matrimonio merenda migrazione
    miracolo misurazione mobilitazione mondiale mozione multa navigazione offensiva offesa omissione organizzazione
    ottimizzazione pace parata parcheggio partenza partita passaggio passo pasticcio pasto paternale peccato
    penitenza pensiero percorso permanenza pesca piano pisolino politica pranzo pratica predica preparativo
    presentazione presidio prestito processo produzione progetto programma promozione provino pubblicazione
    pulizia puntura quesito raccolta racconto radiografia rapporto reato recensione recupero regia registrazione
    regolazione relazione resoconto respirazione respiro restituzione riassunto ricatto riciclaggio riconoscimento
    riconversione riforma rimozione rimprovero ringraziamento rinuncia riparazione ripartizione ripasso
    riposo ripresa ripristino riscaldamento risoluzione ritardo ritrovamento rivalutazione rotazione rottamazione
    salvataggio scacco scalo scansione scatto scenata scenetta sciocchezza sconto scusa semifinale separazione
    servizio sesso sgambetto sgombero shopping simulazione sintesi smaltimento smontaggio smorfia sollevamento
    sonno sorpasso sospiro sostituzione specializzazione spedizione spettacolo spoglio sport spuntino
    stage stanziamento starnuto stesura strage straordinario stupidaggine sviluppo taglio terapia terrorismo
    tifo tiro tirocinio torto tortura tour tournée traduzione tragitto transito trasferimento trasformazione
    trasloco trasmissione trasporto trattamento trattazione tregua trionfo turno uscita vaccinazione vigilanza
    violenza volo volontariato voto
  avere: abitudine accelerazione accesso accoglienza accordo accuratezza affetto affidabilità agitazione
    alimentazione alleanza allergia allucinazione ambiguità ammirazione amore angoscia ansia appannaggio
    appoggio apprensione apprezzamento approccio approvazione appuntamento argomento aspettativa aspirazione
    assistenza attacco attenzione aumento autorità autorizzazione avvio bellezza beneficio boom caduta
    calo cambiamento cancro carriera cautela certificazione chiarezza coesione coinvolgimento collisione
    colpa compassione competenza competitività compito complessità composizione concezione condanna conducibilità
    conferma confidenza conforto consenso consistenza consultazione contagio continuità contraccolpo contraddizione
    contrapposizione contrazione controllo conversione convivenza cooperazione copertura coraggio corrispondenza
    coscienza credo crescita crisi cura curiosità danno dedizione deficienza delega determinazione diffusione
    dignità dilemma dimestichezza dinamismo disavanzo disinteresse disomia disputa disturbo diverbio divieto
    dolore dovere durata ebola educazione efficacia eguaglianza emorragia emozione equilibrio equità esitazione
    esito esplosione evoluzione facoltà fama fame familiarità fastidio febbre fede fermezza finanziamento
    fondatezza forza fragilità franchezza frattura fretta frustrazione furia garanzia gastrita gioia giurisdizione
    ictus identità imbarazzo impegno importanza impossibilità impulso incapacità incarico incongruenza
    incubo indugio inefficienza infezione influsso infortunio iniziativa inquietudine insoddisfazione
    integrità interferenza interrogativo interruzione intuizione irritazione istruzione legittimazione
    lentezza lesione libertà limitazione lite lutto malattia male mancanza mandato memoria merito meschinità
    mobilità motivazione multa nausea negoziato nostalgia notorietà obbligazione obiettivo occasione odio
    opportunità orientamento oscillazione ostacolo ostilità ottimismo parere parità partnership passione
    patto pazienza percezione permesso perplessità peste pietà possibilità potenza potenziale potenzialità
    potere povertà precisione predisposizione preferenza pregio pregiudizio preoccupazione preparazione
    presentimento presenza prestazione prestito pretesa privilegio problema progetto propensione proroga
    prosperità prospettiva protezione rabbia raffreddore rammarico rapidità rappresentanza realismo regolarità
    regressione reputazione resistenza respirazione restrizione retribuzione rialzo ribasso ricaduta riconoscimento
    ricordo riflettanza riguardo rilevanza rimborso rimorso rimpianto ripensamento ripresa risarcimento
    riscontro riserva risolutezza risonanza rispetto risultato risvolto ritardo riunione rottura salute
    scarsità scetticismo sconfitta sconto scopo scrupolo seduta sentimento serenità serietà sete sfrontatezza
    sgravio sicurezza significato simpatia sincerità sinergia sintomo soddisfazione sofferenza sogno solubilità
    sonno sospensione sostegno specializzazione squilibrio stima stoltezza strategia supervisione svantaggio
    sviluppo svolta talento tattica telefonata terrore tosse tradizione traiettoria trasparenza trattativa
    tregua trisomia tumore tutela udienza ulcera valore vantaggio variazione veduta vergogna vicinanza
    vincolo visibilità visione vittoria vizio volatilità volontà zelo
  dare: addestramento addio allarme allerta ammonizione appuntamento ascolto asilo assicurazione attuazione
    augurio ausilio avviso ballo battaglia benvenuto botta caccia cenno classificazione colpo concerto
    condoglianza consulenza controllata delega direttiva disposizione educazione enfasi esame festa formazione
    formulazione gara garanzia giustificazione illustrazione informazione insegnamento letta lettura lezione
    mandato motivazione multa notizia nullaosta opinione permesso pranzo precisazione preferenza preparazione
    prescrizione prova pulita punizione raccomandazione reazione riconoscimento ripassata rispetto saluto
    segnale sentenza servizio sistemata soccorso solidarietà spettacolo tutela verdetto veto voto
  prendere: abitudine ammonizione appuntamento appunto botta colpo confidenza congedo conoscenza coscienza
    cotta ebola febbre fregatura gol infezione influenza ispirazione lezione malattia nota orientamento
    paura peste posizione prestito pugno raffreddore responsabilità rincorsa riposo rischio rivincita
    sbandata sbronza schiaffo slancio vacanza visione vizio
  effettuare: accesso allenamento ampliamento apertura archiviazione attribuzione audizione aumento autorizzazione
    backup bonifico boot cambio certificazione chiusura colloquio consulenza convocazione depurazione
    diagnosi dimostrazione distillazione divisione dottorato download elaborazione entrata esclusione
    espulsione etichettatura fermata fusione imballaggio immissione incenerimento ingresso iscrizione
    licenziamento login marcia mediazione missione misura noleggio offerta opera ordine ormeggio ottimizzazione
    partenza partizione passaggio pausa pellegrinaggio ponderazione preparazione presa presentazione prestito
    processo produzione programmazione pubblicazione pulizia restauro richiamo riciclaggio riduzione rientro
    rimborso rimboschimento rinuncia rinvio riorganizzazione ripresa risarcimento ritorno ritrovamento
    rivalutazione rottamazione rullaggio salita scansione scoperta separazione servizio smantellamento
    soccorso sorpasso spedizione stanziamento supervisione taglio tiro tornata tragitto transito trasformazione
    trasmissione turno uscita vaglio vigilanza
  svolgere: allenamento campagna considerazione corso elezione esame esequie esercizio incarico intervento
    lezione manifestazione mestiere opera percorso procedura professione prova relazione riflessione riunione
    stage tirocinio verifica
  compiere: arresto ascensione attraversamento bombardamento cambiamento cerimonia confronto contraffazione
    conversione devastazione discesa discriminazione distinzione distruzione dovere esplorazione evasione
    falsificazione fuga giuramento golpe ingerenza invasione lancio lavoro lettura manipolazione marcia
    migrazione miracolo mutamento parata passaggio pellegrinaggio percorso perizia persecuzione prodezza
    ricostruzione rientro riesame riforma rinuncia rito ritrovamento rivoluzione salita sbarco scalo selezione
    servizio soggiorno tiro transizione trasferimento trasformazione traversata uccisione versamento vessazione
  subire: abbattimento aborto accertamento accusa adattamento adeguamento aggiornamento allargamento allungamento
    alterazione ammodernamento amputazione arresto assedio bombardamento catastrofe censura colpo concorrenza
    condizionamento congelamento conseguenza contraccolpo controllo contropiede correzione critica crollo
    demolizione denuncia deviazione disagio disastro discriminazione disgrazia disgregazione distacco
    divieto divisione dominio dramma dumping effetto esame espansione estradizione evoluzione fallo fascino
    ferita frammentazione frattura gol golpe idrolisi incendio inchiesta incidente incremento incursione
    indagine influenza ingiustizia innalzamento inquinamento intensificazione interrogatorio interruzione
    invasione invecchiamento lavorazione maltrattamento minaccia molestia mutamento offensiva offesa ossidazione
    ostacolo pareggio penalizzazione perizia perquisizione persecuzione perturbazione potenziamento predominio
    pregiudizio pressione procedimento processo pugno punizione raddoppio raffreddamento rallentamento
    rapina razzismo recessione restauro rete riassetto ricatto richiamo ridistribuzione riduzione rinnovamento
    riscaldamento ristrutturazione ritardo rotazione rotta sanzione schiavitù sciagura semplificazione
    separazione smantellamento sorte sostituzione spaccatura spostamento squalifica stupro svantaggio
    taglio tiro torto tortura tragedia trapianto trasferimento trattamento truffa umiliazione veto
  commettere: contraffazione corruzione discriminazione evasione falsificazione imprecisione ingiustizie
    leggerezza saccheggio sciocchezza scorrettezza sequestro sterminio uccisione vessazione
  condurre: dialogo dibattito discussione esistenza gara guerra interrogatorio intervista lavoro missione
    negoziato offensiva opera politica processo scavo spedizione strategia verifica
  tenere: assemblea congresso consultazione convegno corso elezione incontro intervento omelia orazione
    relazione seduta spettacolo summit udienza
  eseguire: abbattimento accesso acquisto aggiornamento archiviazione arresto backup biopsia boot cancellazione
    check classificazione compito consegna danza discesa ecografia elaborazione esercizio espulsione gesto
    identificazione iniezione installazione inversione manutenzione mossa notifica pagamento parata prelievo
    punizione raccolta recupero regolazione restauro rimborso riparazione ripristino salto scansione selezione
    sequestro smaltimento sollevamento traduzione trasporto volo
  ricevere: accoglienza affetto aiuto ammonizione amore applauso appoggio apporto approvazione asilo assistenza
    attenzione ausilio autorizzazione avviso battesimo benedizione beneficio benvenuto candidatura chiamata
    cittadinanza colpo commento commessa compensazione complimento condanna conferma consenso considerazione
    consiglio contestazione critica cura denuncia deroga diritto educazione elogio esenzione fallo fiducia
    finanziamento formazione fornitura grazia impulso incarico insulto interrogazione intimidazione investimento
    invito ispezione istanza istruzione legittimazione licenza maledizione menzione minaccia nomina nomination
    notifica obiezione offerta offesa onore ordine pagamento petizione proposta proroga quesito richiesta
    riconoscimento risarcimento rispetto risposta sconto segnalazione sentenza servizio sgravio sostegno
    sovvenzione stanziamento stima telefonata trattamento verdetto versamento visita
  esercitare: autorità competenza diritto dominio effetto fascino forza intervento mestiere ministero
    peso professione rappresentanza ruolo sovranità vigilanza violenza
  provare: affetto ammirazione amore compassione comprensione desiderio difficoltà disagio disgusto fastidio
    gelosia imbarazzo interesse nostalgia orgoglio pena pietà rabbia rancore soddisfazione sollievo stupore
    tristezza
  giocare: amichevole derby finale gara incontro match partita scherzo semifinale torneo
  disputare: amichevole campionato corsa derby finale prova semifinale spareggio stagione torneo
  porre: attenzione enfasi fiducia interrogativo interrogazione questione
  prestare: collaborazione consenso cura opera trattamento
  correre: gara maratona
  realizzare: acquisizione ammodernamento armonizzazione aumento bonifica cambio censimento cessione collaborazione
    cooperazione coordinamento crescita decentramento doppietta esperimento evoluzione fusione gestione
    gol guadagno impresa inchiesta incremento iniziativa innovazione integrazione investimento lavoro
    liberalizzazione miglioramento modernizzazione monitoraggio partenariato pianificazione potenziamento
    privatizzazione profitto progetto rafforzamento rappresentazione restauro riassetto riconversione
    ricostruzione riforma rimonta riorganizzazione ripresa riqualificazione risanamento ristrutturazione
    rivoluzione salvataggio semplificazione sintesi snellimento sondaggio sviluppo svolta traduzione transazione
    trapianto tripletta vendita
  presentare: accusa analogia anomalia candidatura caratteristica complessità congratulazione critica
    difetto differenza difficoltà incongruenza interrogazione irregolarità istanza lacuna lesione offerta
    omaggio particolarità peculiarità problema proposta querela reclamo rischio scusa sintomo somiglianza
    specificità suggerimento svantaggio vantaggio
  soffrire: allergia ansia asma attacco crisi danno depressione devastazione di+angoscia di+debolezza
    di+disagio di+febbre di+handicap di+infezione di+insicurezza di+instabilità di+limitazione di+panico
    di+ritardo di+squilibrio di+tossicodipendenza di+tumore diabete disturbo dolore emicrania epilessia
    fame ingiustizia insonnia ipertensione malattia miseria patologia pena perdita persecuzione povertà
    problema sconfitta sete sindrome solitudine vertigine
  nutrire: affetto ambizione amore interesse passione rancore rispetto sentimento
  rivolgere: attenzione augurio congratulazione insulto interrogazione offerta pensiero plauso preghiera
    richiesta sguardo
  lanciare: allarme avvertimento calunnia diffamazione grido invito messaggio minaccia monito proposta
    provocazione richiesta segnale sguardo ultimatum urlo
  sostenere: allenamento combattimento concorso costo onere prova provino sforzo spesa test visita
  operare: atto cambiamento confronto controllo conversione decisione differenziazione riduzione selezione
    semplificazione sintesi suddivisione svolta taglio trasformazione tutela
  praticare: aborto attività caccia incisione iniezione massaggio meditazione pesca politica sconto sport
    terapia tortura violenza
  riportare: condanna contusione danno ferita frattura infortunio lesione successo trauma ustione vittoria
  rendere: confessione deposizione onore parere servizio
  esprimere: giudizio opinione parere preferenza valutazione voto
  formulare: accusa augurio commento conclusione diagnosi domanda giudizio ipotesi osservazione previsione
    proposta richiesta riflessione riserva
  emettere: condanna dichiarazione gemito giudizio grido ordinanza parere provvedimento raccomandazione
    sospiro urlo
  pronunciare: annuncio condanna dichiarazione giuramento intervento omelia sentenza verdetto
  rilasciare: autorizzazione commento
  sferrare: assalto
  godere: appoggio autonomia consenso di+amicizia di+approvazione di+assistenza di+attenzione di+copertura
    di+diffusione di+facoltà di+flessibilità di+fortuna di+incentivo di+legittimazione di+monopolio di+parità
    di+potere di+priorità di+prosperità di+riconoscimento di+sconto di+sgravio di+sovranità di+stabilità
    di+supporto di+sussidio diritto fama fiducia immunità libertà popolarità prestigio privilegio protezione
    reputazione salute sostegno stima vantaggio
  assumere: atteggiamento comportamento deliberazione impegno iniziativa posizione provvedimento responsabilità
  ricoprire: carica funzione incarico mansione
  rivestire: carica funzione importanza interesse
  riscuotere: apprezzamento consenso
  stringere: amicizia
  trarre: giovamento insegnamento profitto
  possedere: capacità caratteristica competenza conducibilità conoscenza esperienza potenzialità potere
    proprietà qualità reattività talento virtù
  procedere: acquisto analisi arresto controllo esame identificazione nomina sequestro valutazione verifica
    votazione
  perpetrare: abuso crimine delitto massacro strage truffa violenza
  apportare: cambiamento chiarimento contributo cooperazione miglioramento miglioria variazione
  avanzare: dubbio offerta pretesa riserva suggerimento
  muovere: guerra passo rimprovero
  fornire: aiuto approssimazione argomentazione assistenza autorizzazione chiarimento contributo esposizione
    garanzia indicazione orientamento prestazione prova risposta spiegazione supporto
  offrire: aiuto appoggio assistenza condoglianza consulenza contributo dimostrazione garanzia prestazione
    protezione sostegno supporto testimonianza tutela
  portare: aiuto attacco rancore rispetto soccorso
  adottare: comportamento contromisura decisione misura precauzione provvedimento strategia
  seguire: cura dieta terapia trattamento
  intrattenere: conversazione corrispondenza
  tirare: calcio conclusione pugno rigore schiaffo sospiro
  segnare: doppietta gol rete tripletta
  registrare: aggravamento aumento calo contrazione crescita crollo diminuzione evoluzione flessione incremento
    miglioramento peggioramento perdita progresso regresso rialzo ribasso riduzione successo vittoria
  ottenere: successo vittoria
  conseguire: risultato successo vittoria
  impartire: benedizione istruzione lezione ordine
  accusare: dolore malore ritardo sintomo stanchezza
  combattere: battaglia guerra lotta
  vivere: avventura crisi dramma emozione esperienza tragedia vita
  scattare: foto fotografia
  scontare: condanna pena
  attuare: accorgimento ampliamento boicottaggio coordinamento delocalizzazione discriminazione lotta
    manovra omicidio prevenzione revisione ristrutturazione trasferimento
  porgere: benvenuto congratulazione ringraziamente
  intentare: causa
  patire: ingiustizia tragedia
  sentire: desiderio dolore dovere esigenza fastidio impulso mancanza necessità obbligo voglia
  avvertire: bisogno disagio dolore esigenza fastidio necessità sensazione sintomo
  detenere: controllo leadership monopolio potere primato
  celebrare: battesimo
  opporre: veto
  sollevare: contestazione
sometimes:
  fare: aborto addestramento adozione affronto allerta allungamento ammissione ammodernamento anestesia
    applicazione apprendimento apprendistato apprezzamento approfondimento archiviazione armonizzazione
    arresto ascesa ascolto assalto assemblea atto autopsia avvicinamento ballo balzo battesimo bevuta
    bingo blitz canto cavalcata celebrazione cerimonia chemioterapia classificazione clientelismo collaudo
    comizio commercio comparazione concorrenza congettura congresso consolidamento consultazione consumo
    conteggio convegno corruzione creazione crociera cross danno danza depurazione dialogo difesa direttiva
    discesa discriminazione disinformazione distillazione diversificazione economia esecuzione esercitazione
    esplorazione esposizione espulsione estradizione etichettatura evento fisioterapia fondazione formazione
    funzione giochino gioco globalizzazione graduatoria idea illusione imballaggio impegno inchino incursione
    informazione interpretazione interrogatorio interrogazione introduzione istanza lancio liberalizzazione
    mangiata marcia massacro mediazione meditazione missione modernizzazione monitoraggio morale nepotismo
    nomina omaggio opera ormeggio ostruzionismo palio panoramica pareggio partenariato penetrazione perfezionamento
    performance pianto plebiscito polemica potenziamento prestazione prevenzione prodezza provocazione
    punizione rafforzamento raffronto raid rappresentazione ratifica razzismo restauro rete riabilitazione
    riapertura riassetto richiamo ricognizione riconciliazione ricostruzione ridistribuzione rifornimento
    rilevazione rilievo rimboschimento rimostranza rinnovamento riqualificazione risanamento riscontro
    riserva ritiro rito ritocco riunificazione riutilizzo rivoluzione rotta rullaggio salita scalata scavo
    seminario sequestro sfilata sfoggio sgarbo smantellamento solidarietà sperimentazione spostamento
    stoccaggio traffico transazione trapianto trasferta trasfusione trattativa traversata tutela unificazione
    urlo utilizzo vendita vertice votazione
  avere: abilità aborto affare affinità aggiornamento aggravamento amicizia andamento anticipazione antipatia
    appartenenza applicazione argomentazione armonia ascendente ascesa assonanza attinenza attitudine
    attività attrazione autonomia avventura avversione battibecco benessere bontà carenza carica cedimento
    celerità collaborazione collasso collocazione comando commento complementarità comunicazione concentrazione
    concetto conclusione condotta conflitto conformità confronto considerazione contrasto contributo convenienza
    coordinamento correlazione corresponsabilità crollo cultura decadimento declino decorso deficit definizione
    delusione denuncia deterioramento devozione dialogo difesa differenza dimostrazione dipendenza direzione
    disordine disparità disperazione disponibilità disposizione disprezzo dissenso dissidio distacco divario
    divergenza diversità domanda dominio dramma eco emergenza emissione equivoco esattezza espansione
    espressione falla fallimento fedeltà finalità flessione flirt fobia fondamento formazione frequenza
    generosità gestione gravidanza grazia guasto guida ignoranza illuminazione illusione impiego imprecisione
    inattivazione incentivo incertezza incidenza inclinazione incompetenza incremento indebolimento indennizzo
    indicazione indifferenza indignazione inondazione instabilità intento interazione interdipendenza
    intransigenza invidia ispirazione litigio mania maternità miglioramento mira miseria moderazione monopolio
    monosomia morte obiezione operazione ordine orrore osservazione ossessione pace panico parero partenza
    parto patologia pausa peggioramento pendenza pericolo permanenza piano politica polmonite popolarità
    portata posizione possesso prassi predilezione prescrizione prestigio produzione progresso promessa
    promozione proposito proposta prossimità purezza raddoppio ragion rancore record regresso requisito
    residenza richiesta riduzione riferimento rigore rilievo rimedio rimostranza rinascita ripartizione
    riproduzione riservatezza risparmio risposta ritorno rivelazione sapore scambio scusa segnalazione
    seguito semplicità sentore sesso severità sfida sindrome situazione solidarietà somiglianza sorpresa
    sostenibilità sovvenzione spesa spiegazione status supremazia sussidio svolgimento tempestività teoria
    tesi tossicodipendenza tragedia trasferimento trauma trionfo uguaglianza uscita utilizzo valenza valutazione
    vigilanza vocazione
  dare: accelerata accoglienza adesione affetto amore applicazione assoluzione bastonata ceffone certificazione
    collaborazione coltellata comando conforto coordinamento delucidazione deroga disponibilità finanziamento
    gomitata grazia incentivo incoraggiamento licenza omaggio ospitalità pacca pedata preavviso prestito
    proroga protezione pugnalata ragguaglio rappresentazione rassicurazione resoconto riscontro sberla
    sbirciata sconto scorsa sepoltura sforbiciata smentita soluzione spintone sterzata stima stimolo strattone
    stretta sussidio taglio testata
  prendere: cautela commiato contromisura cura deliberazione determinazione respiro riferimento riflessione
    risoluzione sbaglio scelta vendetta
  effettuare: acquisizione assunzione attività atto autopsia azione biopsia blitz bonifica campionamento
    censimento cessione collaudo collegamento comunicazione conteggio conversione correzione demolizione
    denuncia deposito dichiarazione discesa donazione ecografia escursione esercitazione esplorazione
    estrazione giro incursione iniezione intercettazione movimento nomina notifica pattugliamento percorso
    perlustrazione raccolta recupero rifornimento salto scambio screening simulazione sperimentazione
    spesa spostamento tentativo terapia traversata vaccinazione variazione votazione
  svolgere: apprendistato approfondimento colloquio congresso consultazione dibattito discussione esperimento
    gara gp incontro ispezione mantenimento mediazione ministero monitoraggio negoziato osservazione parte
    partita politica pratica referendum seduta sessione soggiorno sondaggio sopralluogo sperimentazione
    test torneo trattativa turno udienza valutazione vigilanza volontariato votazione
  compiere: acquisto assalto assassinio attività balzo blitz cammino campionato conquista controllo eccidio
    escursione evoluzione investimento ispezione mossa peccato perquisizione raid razzia ricognizione
    riflessione rilevazione rotazione sabotaggio saccheggio salvataggio scoperta sopralluogo tragitto
    truffa valutazione violazione
  subire: accelerazione affronto agguato ampliamento angheria assalto assimilazione attentato batosta
    calamità chiusura confisca contrazione danneggiamento declino deformazione desertificazione deterioramento
    devastazione diminuzione disfatta distruzione dominazione epidemia espulsione estinzione estorsione
    flessione furia globalizzazione indifferenza influsso insulto intimidazione liberalizzazione limitazione
    metamorfosi modernizzazione modificazione morte occupazione odio oltraggio oppressione peggioramento
    pestaggio privatizzazione propaganda rabbia repressione restrizione retrocessione revisione ridimensionamento
    rifacimento rimaneggiamento saccheggio sequestro shock siccità soppressione sopruso sospensione speculazione
    svalutazione terrorismo tracollo urbanizzazione vessazione
  commettere: aggressione attentato azione eccidio estorsione follia gaffe gesto ingenuità massacro misfatto
    omissione plagio rapimento sacrilegio sopruso stupro torto tradimento
  condurre: accertamento assalto assedio caccia colloquio controllo crociata esame esplorazione gestione
    guerriglia incursione iniziativa invasione ispezione monitoraggio negoziazione opposizione osservazione
    progetto programma protesta prova raid reazione riflessione rivolta rivoluzione simulazione valutazione
  tenere: carica cerimonia colloquio commemorazione consiglio contatto contegno corrispondenza dibattito
    discussione esibizione manifestazione predica presentazione rapporto recital referendum ruolo sermone
    sessione vertice votazione
  eseguire: accertamento attacco atterraggio azione cambio collaudo diagnosi indagine ispezione lancio
    misura modifica radiografia rilevazione rilievo rito scavo sopralluogo studio taglio terapia tiro
    transazione trattamento valutazione
  ricevere: accusa addestramento apprezzamento avvertimento comunicazione consacrazione contributo disposizione
    donazione indicazione influenza investitura laurea lode mandato omaggio onorificenza osservazione
    ovazione parero parolaccia permesso pressione priorità promozione protezione pugno punizione rassicurazione
    rifiuto rimborso ringraziamento sacramento saluto sanzione schiaffo soccorso sorpresa spiegazione
    squalifica suggerimento supporto
  esercitare: capacità comando commercio dovere egemonia facoltà giurisdizione mandato monopolio negoziato
    opzione predominio prerogativa repressione resistenza responsabilità sorveglianza supremazia tutela
  provare: amarezza amicizia angoscia ansia antipatia attaccamento avversione bisogno curiosità delusione
    disinteresse dispiacere disprezzo fame fatica felicità fiducia frustrazione gratitudine male orrore
    passione rammarico repulsione ribrezzo rimpianto risentimento rispetto scrupolo sfiducia speranza
    stima tenerezza tensione tentazione terrore timore
  nutrire: aspettativa avversione desiderio diffidenza disprezzo illusione ostilità perplessità preoccupazione
    risentimento riserva
  porre: cura obiezione resistenza richiesta sfida veto
  prestare: appoggio attività consulenza garanzia lavoro obbedienza sostegno supporto testimonianza
  realizzare: acquisto apertura attività azione campagna canestro modifica operazione rete risparmio scavo
    sorpasso sperimentazione test trasformazione
  presentare: affinità ambiguità appello carattere carenza comunicazione conclusione contraddizione dichiarazione
    differenziazione disfunzione disturbo effetto esposto frattura incertezza inerzia interesse lucentezza
    metameria mozione obiezione opposizione parere petizione qualità raccomandazione resoconto rinuncia
    variazione varietà
  rivolgere: complimento considerazione elogio esortazione interesse messaggio minaccia monito offesa
    quesito raccomandazione rimprovero supplica
  lanciare: anatema assalto contrattacco controffensiva critica insulto invettiva richiamo
  sostenere: audizione battaglia campagna conversazione duello incontro interrogatorio lotta ruolo sacrificio
    scontro
  operare: arresto cambio campagna classificazione divisione iniziativa intervento modifica revisione
    ricostruzione riforma separazione sequestro sostituzione valutazione
  praticare: allevamento amputazione anestesia attivismo commercio culto digiuno gioco ritualità trasparenza
  formulare: considerazione consiglio critica idea obiezione offerta opinione parere pensiero promessa
    proposito quesito questione raccomandazione risposta teoria valutazione
  godere: affetto agevolazione beneficio considerazione credito favore notorietà rispetto simpatia successo
    tutela
  rivestire: carattere incarico rilevanza rilievo significato valore
  assumere: condotta obbligo rischio
  stipulare: accordo alleanza contratto convenzione intesa patto
  concludere: accordo alleanza intesa patto
  stringere: intesa legame rapporto relazione
  fornire: appoggio apporto argomento conferma consiglio consulenza definizione descrizione dimostrazione
    documentazione interpretazione notizia promozione rapporto relazione servizio soluzione sostegno testimonianza
    valutazione
  portare: affetto assalto assistenza attenzione contributo odio saluto sostegno testimonianza
  recare: aiuto omaggio soccorso
  adottare: approccio atteggiamento condotta iniziativa interpretazione parere piano politica posizione
    pratica risoluzione scelta soluzione
  attuare: controllo iniziativa intervento misura politica protesta repressione riforma sciopero strategia
  intraprendere: attività azione campagna consultazione esame iniziativa passo viaggio
  opporre: resistenza rifiuto
  sollevare: critica eccezione obiezione
  porgere: augurio condoglianza ringraziamento saluto scusa
  gettare: occhiata sguardo
  assestare/vibrare/mollare: colpo pugno schiaffo
  sparare: colpo
  spiccare: balzo salto volo
  tendere: agguato imboscata
  rassegnare: dimissione
  patire: danno fame sconfitta sete sofferenza
  riportare: distorsione escoriazione risultato sconfitta
  tributare: applauso omaggio onore
  celebrare: cerimonia funerale matrimonio messa processo rito sacrificio
  intrattenere: colloquio contatto dialogo legame
  seguire: andamento approccio evoluzione politica pratica procedimento procedura
  esprimere: apprezzamento commento complimento condanna condoglianza congratulazione consenso considerazione
    dissenso parero rifiuto riflessione ringraziamente riserva
  offrire: analisi compensazione difesa formazione prova remunerazione
  registrare: affluenza pareggio risultato
  vivere: condizione situazione svolta vicenda
  emettere: comunicazione mandato
  pronunciare: 'no'
  attribuire: attenzione importanza
  attribuere: importanza
  assicurare: controllo coordinamento protezione sostegno
  trovare: espressione riscontro sostegno
  trarre: conseguenza lezione
  riscuotere: devozione sostegno trionfo
  disputare/possedere: qualifica
  concedere: aiuto
  inviare: segnale
  sentire: bisogno
  ricoprire: posizione
  dedicare/riservare: attenzione
  assolvere: compito
  sortire: effetto
  produrre: effetto impatto
  erogare: finanziamento
  versare: contributo
  trascorrere: vacanza
  incontrare: favore
  accumulare: ritardo
rarely:
  avere: abitante accennato acconto adozione ago agricoltura alleato alternativa altezza ambiente ambito
    amico anima anno antiliberalismare apparato areale aspetto assembly bacchetta balbettiio barriera
    base basket bilancio cammino canale canto cantuccio carattere caratteristica carburante casa casacca
    catena causa censo ciclo cilindro circonferenza cittadinanza codice collaboratore colonia colore commissione
    componente cone confessionale consiglio contenuto conto contratto copia copresidente copyright corna
    coro corredo corrente corsia corteccia costo credito criterio crocifisso cuffia dato debito decalogo
    denaro descrizione dettaglio dichiarazione difetto dimensione dinamica diploma direttiva diretto disoccupazione
    distinzione documento dono dote elenco elettrone emivita energia esempio esponente età famiglia fattore
    figlio fine firmatario flotta foca fondamentalista fondo fontana forma fortuna foto frontiera frutto
    futuro genere giustizia governo grado gruppo guarnigione gusto immagine imposta industria informazione
    inizio insediamento intelletto interfaccia interrogazione laurea lavoro legge lettura licenza limite
    livello lunghezza maggioranza manciata margine massa massimo matrice mercato metastato metodo mezzo
    midollo minimo minuto modalità modello molteplicità moneta motivo nascita natura nemico nerbo nome
    normativa notizia nucleo numero onore onorevole oratore orbita organizzazione organo origine paese
    panoramica paragrafo parametro parlamentare parola parrocchia parte passare passato patente patrimonio
    pelo percento peso phasing philosophie piacere piantina piedinatura pista popolazione portafoglio
    porzione posto precedenza precisazione prezzo principio priorità procedura prodotto proff profilo
    programma proporzione proprietà protagonista prova pulpito punto pò qualità questione quota raccomandazione
    radice ramificazione raso reddito regola reticolo ricambio ricchezza riforma risorsa rivale rom sacco
    sbocco scelta scheda scienziato scossone scuola sede seggio segno senso sentenza serie servizio settore
    sfera sfortuna silenzio simbolo sistema soldo soluzione sonorità sorta sovrastruttura spazio spin
    spina staff standard stato statuto stile stipendio storia strumento struttura sub superficie tasso
    temperatura tempi tempo terminal termine tessera testo tipo titolo trattato turismo tutto unanimità
    unità urna varietà velocità vicenda vita vitigno vivo volo volto voto zingaro
  fare: album alternativa amico anno argomento armatore arte bagaglio base bellezza bene benzina bischero
    broker buio caffè calderone caldo canzone capacità casa censore chiarezza chilometro cinema circostanza
    coda coinvolgimento commissione comodo compagnia comunità condizione consapevolezza consiglio contenuto
    contrario coordinatore copia cosa costruttore denaro dimensione diritto disco disoccupazione disponibilità
    distributore drappello effetto efficacia elenco eletto eremita esempio esordire famiglia figlio figura
    fila film fine fogazzaro fortezza fortuna freddo futuro gasolio giorno giudico giustizia governante
    gruppo interesse interno interprete invalido investigatore inviato legge letto libro lista livello
    malanno massimo meglio mestiere metro milione ministro mod mucchio musica noleggiatore nome nozione
    numero obiettivo occasione onorevole ora oratore ordine origine orlandi paio pallina pane paragrafo
    parlamente parlamento pecoraio peggio posizione possibile presa presepio presidenza priorità professione
    proliferare promotrice qualcos regola relatore resto rumore russo sbarra schiavo segno seguito sistema
    situazione soldo spicco spinello squadra stato sugo suora sushi teatro televisione terrorista torta
    uguaglianza università utilità verità vita white
  dare: affinità aggressione algoritmo altezza ambito audiocassetta aumento bronzo calendario carattere
    caratteristica casa cassonetto certezza circostanza codico colore colpa compito condizione contentino
    contenuto coppia costituzione denaro dignità dimensione dispersione divisione drive effetto endotermicità
    energia esempio evoluzione fascia forma frutto gelato immagine impulso lavoro limite mancanza materia
    meglio minimo modello modo nota occasione opera orizzonte parola parte patente peso pluralismo portata
    posto precedenza premessa premio priorità pò registratore regola responsabilità rilievo risalto risultato
    ruolo seguito serie significato situazione soldo spaccato stagione statuetta stuzzichino tempo titolo
    traiettoria trionfo vantaggio videocassetta visibilità volto
  prendere: accusa adesione aereo ambiente architettura argomento aria arma aspetto autobus autorità avvio
    azzurro base bisogno bozza buio caffè canto carattere casa cattolico comando comunicazione contrario
    controllo criterio delegazione denaro difesa dimensione direttiva direzione diritto energia esempio
    esperienza eventualità farmaco fatto funzione goccia guida gusto incremento informazione intervento
    introduzione ipotesi ladruncolo laurea luce macchina marito massimo medicina meglio merito miseria
    modalità modello modifica moglie multa nave necessità nome noto obbligo obiettivo occupazione oratore
    organizzazione osservazione passeggero patente pensione politica possesso possibilità potere premio
    preoccupazione prezzo principio problema prodotto progetto proposta punto pò questione raccomandazione
    regola regolamento relazione ritmo sacco serie soldo sonno specificità statale stipendio storia strada
    studio taxi treno versione voto
  tenere: adesione appaltatore aspetto automobilista azione clima conclusione condizione considerazione
    contabilità datore densità destra diario differenza dimensione diritto distanza edizione emendamento
    equilibrio esigenza fatto fiaccola flusso hosting implicazione importanza impulso inflazione interesse
    istituzione livello mano mercato natura obiettivo onore onorevole parlamentare parlamento parola parte
    pellegrino politica porsche porta posizione posto pratica prezzo prigioniero produttore promessa proposta
    questione registro resto richiesta ripercussione ritmo scrapia segreto simpatia sinistra stato struttura
    tassa tempo vicenda
  mettere: disposizione ordine
  porre: aspetto base coerenza conclusione condizione dimensione emendamento esigenza fare fatto fattore
    freno impegno importanza impostazione istituzione lavoro limite località lotta mantenimento obiettivo
    opera organizzazione politica potenziamento presupposto principio priorità problema promozione proposta
    riforma segreto spazio struttura tema tensione tutela
  ricevere: ambasciatore attuazione copia dato denaro derrata documento dono emendamento fondo impianto
    informazione insieme irving legione lettera mail medaglia media memoranda messaggio modello nome notizia
    percento posta premio progetto regalo ruolo segnale serie soldo soluzione somma status stipendio titolo
    voto
  presentare: affare ala angolo architettura aspetto atto banda base bilancio bisogno candidato chip classificazione
    complemento compromesso concezione condizione congelamento contributo criterio dato direttiva discriminazione
    disponibilità documento dossier elenco emendamento essere fila film forma formazione fusto giustizia
    gui idea impostazione indicio iniziativa intervista istituzione kernel lavoro libro limite lista livello
    mac manifestazione materiale modello modifica moneta mucchio normativa nota obiettivo onorevole opera
    paia parlamentare parte patrimonio pena piano posizione possibilità premio priorità progetto programma
    propaganda prospettiva provvedimento punto raggiungimento rapporto realizzazione realtà regolamento
    relazione riconoscimento risoluzione risorsa risultato sacca salute schema sede segno serie soluzione
    spettacolo strategia struttura studio tasso testo versione vita
  realizzare: album ambizione aspettativa aspirazione base burocrazia canale centrale coerenza compito
    complementarità concorrenza consiglio dimensione disco economia edificio fatturato film futuro giustizia
    idea impianto informazione insediamento intento legame mainstreaming mercato modello moneta monumento
    navata negazione norma obiettivo opera orologio pace parità piazzale politica prodotto programma promessa
    punto sicurezza sistema sito sogno sorta spazio struttura trasparenza triangolo uguaglianza video
  ottenere: autorizzazione consenso diritto effetto finanziamento indipendenza informazione maggioranza
    permesso posto premio risparmio risultato titolo voto
  offrire: apertura compromesso concessione controllo efficienza esempio gamma incarico ingresso innovazione
    interfaccia lavoro legislazione margino materia metodo modello petroliera potenziale premio prodotto
    qualità quota risoluzione servizio soluzione sonore spazio spettacolo spunto tariffa trasparenza vantaggio
    vita
  fornire: algoritmo alibi alimento ambiente ambito ausiliario bagaglio base catalogo cognomo concime
    contesto dato dettaglio dibattito diretta elemento energia esempio filo funzionalità informazione
    iniziativa legge maggioranza materiale medicinale mezzo ordine pacchetto percento potenza punto qualità
    risorsa secco serie statura strumento sviluppo uguaglianza veste visione
  portare: adeguamento ambiente argomento azione bagaglio beneficio bianconero cambiamento capacità cappuccio
    carriera cibo compito conferenza consultazione contenitore convergenza dialogo dibattito discussione
    eletto esercizio fascicolo fiorentino firma fortuna frutto idea identità indagine iniziativa integrazione
    lavoro luce mancanza mezzo missione mistero negoziato nome novità obiettivo operazione opportunità
    organizzazione pace parte plusvalore politica posizione prezzo produzione profitto progetto programma
    promozione proposta punto pò questione rafforzamento rappresentanza regalo religione rilancio risoluzione
    risultato salute segno seme servizio settore sforzo sistema situazione soluzione spirito stato tasso
    tecnologia tema tempo titolo trezeguet vantaggio vicino visione vittoria
  seguire: ampliamento aspetto calci calvario cammino carro classificazione collaborazione compagna concezione
    consapevolezza conseguenza consiglio corso creazione criterio curva decisione delusione destino dinamica
    discussione disposizione dossier durata esempio evento fatto impatto impostazione indicazione intervento
    lavoro linea logica lotta moda modello mulino negoziato norma operare orientamento partecipazione
    passo paura percorso pilastro prefisso prigione principio problema problematica processo progetto
    questione raccomandazione rappresentante realizzazione regola relazione revisione ricetta risoluzione
    risposta ritmo scambio scandale schema situazione standard strada suggerimento sviluppo tema temperamento
    trattato vita
  sostenere: agricoltura argomento attività autorità azione base candidatura capacità carico caso causa
    circolazione consiglio consolidamento convinzione convocazione cooperante creazione crescita cultura
    decisione disapprovazione effetto emendamento esistenza fine fondatezza forza governo idea impegno
    imposizione imposta impostazione indicazione iniziativa interrogazione irricevibilità liberalizzazione
    modello mozione multifunzionalità municipalità necessità obiettivo onorevole opera opinione opportunità
    opposizione orientamento pace pacificazione parte passo politica posizione presa principio procedura
    processo progetto programma proposito proposta quotazione regime relazione ricerca riconversione ricostruzione
    riferimento risoluzione ristrutturazione sesso stabilità strategia sviluppo teoria tesi unità usanza
    vendita xenofobia
  esprimere: accordo adesione amarezza ammirazione appoggio approvazione aspirazione avallo bisogno caloroso
    capacità commozione concetto convinzione costernazione desiderio dimensione direzione disaccordo disponibilità
    distanza dubbio emozione esigenza formula gratitudine idea impegno individualità iniziativa inquietudine
    insoddisfazione intenzione nota obiettivo opportunità opposizione orrore parte pensiero perplessità
    personalità posizione preoccupazione punto rammarico reazione riconoscenza riconoscimento senso sentimento
    sentito simpatia soddisfazione solidarietà sostegno speranza tariffaria valore volontà
  assumere: adesione aspetto attività autorità avviso carattere carica causa collaborazione comando competenza
    compito controllo costo dimensione direzione etichettatura farmaco forma guida idea importanza nome
    parte peso potere presenza proporzione proposta prova questione riforma rilevanza rilievo ruolo significato
    situazione valenza valore
  lanciare: bomba campagna dibattito idea industriale iniziativa manifesto missile moda navetta paio preoccupazione
    prodotto progetto programma programmazione sasso spedizione
  perdere: conoscenza controllo fiducia guerra lavoro memoria occasione partita pazienza posto speranza
  creare: crisi
  causare: crisi difficoltà
  provocare: difficoltà disagio problema
  trovare: accordo equilibrio lavoro modo posto risposta soluzione spazio
  raggiungere: accordo compromesso livello obiettivo risultato successo
  vincere: campionato elezione gara guerra partita premio
  giocare: campionato carta stagione
  segnare: cambiamento cooperazione fine inizio passaggio passato perdita progresso punto quattrocento
    realizzazione ritorno soncin storia successo svolta tono
  mantenere: calma contatto controllo equilibrio iniziativa politica pressione rapporto
  avviare: attività contatto dialogo discussione inchiesta indagine iniziativa lavoro negoziato procedura
    processo programma riforma trattativa
  iniziare: attività carriera intervento lavoro processo terapia
  interrompere: cura gravidanza rapporto trattativa
  concludere: azione commento compromesso consultazione convenzione discussione intervento lavoro medagliere
    modifica negoziato posizione presentazione procedura processo relazione stagione stesura storia studio
    tappa turno votazione
  intraprendere: aggiornamento ambito lavoro misura procedimento provvedimento questione sensibilizzazione
    strada
  stabilire: dialogo relazione
  aprire: dialogo dibattito
  riprendere: discussione sessione
  raccogliere: consenso
  proseguire: lavoro sforzo
  perseguire: politica
  chiudere: discussione
  instaurare: rapporto
  riconquistare: fiducia
  sospendere: finanziamento
  terminare: turno
  accollare: responsabilità
  rendere: affermazione agente aiuto allusione ampliamento applicazione architettura armonizzazione assimilazione
    atomo attuazione aumento azione base bene calcolo calendario canale catena coinvolgimento collaborazione
    competizione concentrazione concetto conciliazione consiglio controllo convenzione cooperazione correzione
    creazione criterio dato definizione democrazia dialetto differenza dilemma dipartimento direttiva
    disastro discussione disoccupazione disposizione dotazione economia emissione esito esplosione età
    fattore figura fondo fonte forma funzionamento funzionario gara gestione immissione impegno impostazione
    incidente industria iniziativa intervento lavoro legislazione manutenzione mercato merce messaggio
    misura mobilità monitoraggio movimento navicella notizia onorevole operato operazione opinione organizzazione
    partecipazione piattaforma politica posizione pratica preparazione presenza presidenza prestazione
    primaria problema progettazione progetto progresso proposta protezione raffronto regimo reinserimento
    relazione requisito responsabilità restrittiva rete richiesta ricorso riduzione riflessione rimonta
    risoluzione risorsa risposta risultato scelta scheda sconfitta semplificazione serie sforzo sistema
    situazione soggetto soluzione stampa struttura sviluppo taglio tariffazione tema trasferimento trasporto
    travaso valore valutazione varo verifica versione vita
  adottare: codice combinazione comunicazione comunitarizzazione consiglio criterio definizione denominazione
    direttiva diritto disposizione esempio geometria insieme legge legislazione licenza metodo modestia
    moneta norma organo paragrafo partecipazione perdono principio progetto programma proposta reattore
    regime regola regolamento relazione sistema taglio testo valore
  registrare: adeguamento allagamento anticipio attacco bisogno caso concerto contributo difficoltà epidemia
    flusso frana ignavia inerzia inondazione inquietudine instabilità intervento media misura morte nota
    omicidio omogeneità processo produzione pulizia resto situazione stabilità tasso tibetane violazione
  riportare: accusa appello caratteristica cetaceo classifica codice costruzione credito dato derivata
    dichiarazione diritto disposizione dovere edizione emendamento emissione espressione fondo leggenda
    motivazione necessità norma opera ordine pace piano programma resoconto scelta scheletro sintesi soppressione
    suddivisione tabella tradizione valore voto
  attuare: asilo attrezzatura decisione direttiva idea insieme intenzione livello norma obiettivo parte
    posizione progetto programma proposta qcs regime serie soluzione
  formulare: accordo caratteristica codice direttiva emendamento intero mandato norma normalizzazione
    onorevole orientamento paio politica posizione programma rapporto relazione sistema
  vivere: allarme comunità coscienza fase iniziativa nascita paradosso quotidianità realtà salmone singolo
    stagione successo tappa
  effettuare: competenza indipendenza percento
  subire: autorità gioco libertà
  svolgere: comunità fiducia prossimamente rispetto tempo vantaggio
  condurre: ostaggio paperino provvedimento questione
  operare: condizione controllore elicottero mercato
  rivolgere: preoccupazione progetto rondino sentimento speranza spirito
  apportare: organizzazione ruolo
  eseguire: algoritmo competenza convenienza istruzione ordinativo programma sentenza spazio
  esercitare: operatore
  rilasciare: abiword applauso idrogeno licenza liquido mandato permesso stato update
  compiere: allegare inizio programma stato
  possedere: basic becco controller dimensione floppy petroliere
  pronunciare: acronimo maggioranza parlamento trattato
  emettere: luce norma protone
  recare: comunicazione dichiarazione discussione interrogazione orientamento raccomandazione relazione
  praticare: condizione
  assicurare: collegamento partecipazione
  rivestire: contenimento cultura problema riduzione sport
  avanzare: facoltà preparativo procedura serie
  stipulare: criterio dettaglio polizza regola
  provare: capacità possibilità teorema
  combattere: discriminazione disoccupazione effetto frode povertà
  celebrare: anniversario lancio nascita
  porgere: spunto
  trarre: debito richiamo
  accusare: governo partner pò sottoscritto
  tirare: campanello cassetto tema
  riscuotere: fondo
  nutrire: balena foca leone scena
  sollevare: dubbio problema questione
  produrre: risultato
  godere: comunità regola
  disputare: fase martello
  prestare: organizzazione
  commettere: termine
  ricoprire: superfice
  conseguire: obiettivo
  procedere: negoziato
  correre: autista
idioms:
  fare: acqua baffo breccia capo carico caso centro cilecca colpo conto differenza eco fede fiasco finta
    fronte fuoco furore gola largo leva luce mezzo notizia onore parola parte perno piazza pieno posto
    proselite punto quadrato scuola spalluccia spazio spirito storia strada tempo tesoro testo vuoto
  avere: cuore fegato luogo mano meglio mente modo naso occhio peggio polso ragione sopravvento testa
    torto voce
  dare: adito anima atto buca conto corda corpo espressione filo luce luogo man mano nome numero occhio
    ragione retta scacco segno spalla spazio torto via vita voce
  prendere: atto considerazione corpo distanza esame forma fuoco giro granchio largo mano mira mossa parola
    parte piede piega posto quota redine sole sopravvento spunto tempo via vita
  mettere: atto becco campo conto discussione evidenza fine gioco guardia luce mano moto naso piazza piede
    punto risalto scena segno
  tenere: bada banco compagnia conto fede mente occhio passo piede testa
  rendere: conto giustizia grazia idea merito
  perdere: faccia filo staffa tempo testa vista vita
  porre: accento essere fine ipoteca rimedio termine
  tirare: ballo cinghia cuoio fila somma
  andare: incontro monte onda porto scena
  venire: capo galla incontro luce mente
  entrare: gioco vigore
  scendere: campo piazza
  gettare: base spugna
  tagliare: corda
  voltare: pagina spalla
  aprire: fuoco strada
  chiudere: battente occhio
  valere: pena
  vedere: luce ora
  prere: atto
  cambiare: idea
  seguire: orma
  segnare: passo
causatives:
  causare: aumento crollo danno disagio disturbo dolore incidente lesione malattia morte perdita problema
    ritardo sofferenza
  provocare: aumento caduta crisi danno dolore esplosione ferita incendio incidente morte panico protesta
    reazione
  dare: accesso avvio bellezza capacità chance chiarezza coerenza competenza concretezza continuità coraggio
    credibilità difficoltà diffusione diritto duttilità emozione fama fastidio fiducia forza gioia idea
    importanza impressione impronta incarico inizio libertà motivo occupazione opportunità origine pace
    parvenza pesantezza possibilità potere preoccupazione privilegio problema prosperità prospettiva semplicità
    sensazione senso sicurezza soddisfazione sollievo speranza stabilità svolta tensione tregua valore
    varietà visione vittoria
  fare: difficoltà disonore impressione male paura pena piacere preoccupazione problema rabbia schifo
    sdegno
  mettere: ansia crisi difficoltà fretta imbarazzo paura pericolo pressione rischio
  creare: confusione danno difficoltà dipendenza disagio distorsione imbarazzo incertezza opportunità
    possibilità problema tensione
  suscitare: curiosità dubbio emozione entusiasmo indignazione interesse polemica preoccupazione reazione
  destare: attenzione interesse preoccupazione sospetto stupore
  arrecare: danno disturbo offesa pregiudizio
  infliggere: condanna danno pena perdita sanzione sconfitta
  offrire: capacità certezza flessibilità libertà occasione opportunità possibilità prospettiva sicurezza
    stabilità tregua
  portare: benessere calma coerenza conseguenza distruzione morte problema riconciliazione stabilità sviluppo
  fornire: accesso certezza impulso incentivo occasione opportunità spunto stimolo
  porre: difficoltà ostacolo
  apportare: beneficio flessibilità sicurezza valore
  attribuire: competenza potere responsabilità rilievo ruolo
  comportare: incertezza obbligo perdita problema rischio
  conferire: forza potere
  concedere: accesso
  determinare: riduzione
  imprimere: svolta
  affidare: compito
  lasciare: possibilità
  garantire: accesso diritto
classes:
  action: abbandono abbattimento abbuffata abdicazione abilitazione abolizione accattonaggio accorgimento
    acquacultura adempimento adozione aerobica affidamento aggiunta alimentazione allenamento allevamento
    alpinismo amministrazione animazione annessione annullamento applicazione apporto apposizione appostamento
    apprendistato aratura archiviazione arresto ascolto assegnazione assemblaggio assunzione astensione
    attivismo attività atto attribuzione attuazione authoring autodemolizione autolimitazione autostop
    avventura avviamento avvio azione backup balneazione bando beffa bevuta blocco bonifica boot bricolage
    bucato caccia campagna campeggio cancellazione canottaggio carriera catalogazione cattura censura
    cessazione chiusura colazione collocazione coltivazione coltura comitatologia commercializzazione
    comparizione compilazione compimento completamento comportamento composizione concimazione condivisione
    condotta conduzione congedo congelamento conseguimento conservazione consumo contenimento continuazione
    contributo contromisura coordinamento correzione costruzione cottura creazione cucito debutto decorazione
    decrittazione deferimento degassificazione delimitazione delocalizzazione demarcazione demolizione
    deportazione depurazione derattizzazione designazione destituzione detenzione devoluzione diffusione
    digiuno dimissione disarmo discarico disimpegno disinfestazione disinfezione dismissione dispiegamento
    distillazione distribuzione divulgazione doccia domesticazione dormita dottorato download dragaggio
    editing effettuazione elaborazione eliminazione emanazione emissione emulazione equitazione erezione
    escavazione esclusione esecuzione esercitazione esercizio esordio esposizione espulsione esternalizzazione
    estradizione estrazione etichettatura evacuazione fabbricazione faccenda fatica fecondazione firma
    fissazione follia fondazione formalità frantumazione frazionamento fruizione fumata funzionamento
    gestione giardinaggio ginnastica grigliata guida ideazione illuminazione imballaggio imbiancatura
    immatricolazione immissione impiego imposizione impresa incarcerazione incenerimento indirizzamento
    ingaggio ingestione iniziativa innesto insediamento inserimento installazione instaurazione interposizione
    interramento interruzione intervento intrattenimento introduzione invenzione invio irrigazione iscrizione
    iter karaoke lancio lavaggio lavata lavorazione lavoro levigatura liberazione licenziamenti licenziamento
    limitazione lobbying lucidatura macellazione mainstreaming mangiata manipolazione manovra mantenimento
    manutenzione marketing merenda mietitura militanza missione misura mobilitazione montaggio mossa mungitura
    nazionalizzazione nomina normazione numerazione nuoto occultamento occupazione omologazione operato
    operazione organizzazione ormeggio osservanza ottenimento parcheggio partizione pasticcio pattinaggio
    pattugliamento pausa pavimentazione pediluvio pedinamento pennellata pensionamento perequazione permanenza
    perseguimento pesca pianificazione piazzamento picnic pilates pilotaggio pisolino politica potatura
    prassi pratica praticantato precauzione prenotazione preparativo preparazione prepensionamento presa
    preservazione presidio prestazione procedimento procedura produzione progettazione programmazione
    promozione proroga prosecuzione proseguimento prosieguo prostituzione provvedimento pubblicazione
    pugilato pulizia raccolta raffinazione raggiungimento raggruppamento rammendo realizzazione recepimento
    recitazione reclutamento redazione regia registrazione regolamentazione regolarizzazione regolazione
    reimpiego reset respirazione restauro restrizione revoca riammissione riapertura riavvio ricambio
    ricamo ricezione riciclaggio ricostituzione ricostruzione ridistribuzione rilascio rimboschimento
    rimozione rimpatrio rinnovazione rinuncia rinvio riordino riparazione ripartizione riposo ripristino
    riproduzione ripulita riscaldamento risciacquo ritrovamento riutilizzo rottamazione sacrificio saldatura
    sanificazione sarchiatura sauna sblocco scarico scavo scherma scherzo schieramento sciacquata scoperta
    scorpacciata scrittura secretazione seduzione selezione selvicoltura semina sepoltura sequestro sforzo
    sfruttamento sgombero shopping siesta sistemata smaltimento smantellamento sminamento smontaggio snorkeling
    soggiorno solitario sollevamento sonnellino sonno soppressione sopravvivenza sospensione sosta sostituzione
    sottolineatura spargimento spazzata spiegamento spoglio spolverata spreco spuntino sradicamento stage
    stesura stirata stoccaggio stop strutturazione successione successo suddivisione superamento supplenza
    surf sussistenza svolgimento tentativo tirocinio tosatura traduzione training trasbordo trasloco trasmissione
    trasposizione travaso trebbiatura tripletta turno uso utilizzazione utilizzo vacanza valorizzazione
    varo vendemmia verniciatura volontariato yoga
  motion: abbraccio accesso affluenza afflusso affondo allontanamento allungo alzata ammaraggio ammiccamento
    andata apparizione applausi applauso approdo arrampicata arrivo ascesa assist atterraggio attraversamento
    avvicinamento baccano baciamano bacio ballo balzo belato boccaccia bracciata caduta camminata cammino
    capatina capitombolo capriola carezza cavalcata cenno circolazione comparsa contropiede corsa corsetta
    crociera cross danza decollo derapata dietrofront discesa dribbling elevazione emigrazione entrata
    escursione esodo espatrio fermata fiato finta fischio flessione flusso footing frenata fuga fuoriuscita
    galoppata gemito genuflessione gestaccio gesto ghigno giravolta giretto giro gita gol grido grugnito
    guaito imbarco immersione immigrazione impennata inchino ingresso inspirazione jogging lamento latrato
    linguaccia marcia miagolio migrazione moto movimento muggito navigazione nitrito nuotata occhiata
    occhiataccia occhiolino oscillazione palleggio pallonetto parata partenza passaggio passeggiata passo
    pedalata pellegrinaggio penetrazione percorrenza percorso pernacchia picchiata piegamento piroetta
    planata processione puntata raglio rantolo rasoterra respinta respiro retromarcia rientro rimessa
    rincorsa ringhio risata risatina ritirata ritiro ritorno riverenza rotazione rovesciata ruggito rullaggio
    rutto ruzzolone salita saltello salto sbadiglio sbandata sbarco sbirciata sbuffo scalata scalo scampagnata
    scarpinata scatto schiacciata schiamazzo schiocco sciata scivolata scivolone scorrimento sforbiciata
    sghignazzata sgommata sguardo sibilo singhiozzo slalom smash smorfia sobbalzo soffio sogghigno sorpasso
    sorrisetto sorriso sorvolo sospiro spaccata spedizione spinta spostamento sprint stacco starnuto sterzata
    strambata stretching strillo sussulto tackle testacoda tiro tocco torsione tour traffico tragitto
    traiettoria transito trasferimento trasferta trasporto traversata traversone trazione trekking trotto
    tuffo ululato urlo uscita viaggio vibrazione virata visita vogata volata volo volée
  speech: abiura accenno accettazione accusa addio affermazione allarme allerta allocuzione allusione
    ammissione ammonizione annuncio anticipazione apologia appello approvazione appunto argomentazione
    argomento arringa assenso assoluzione attestazione augurio auspicio autocertificazione autocritica
    autorizzazione avallo avvertimento avviso battuta benedizione benvenuto bestemmia bocciatura brindisi
    candidatura canto certificazione chiacchiera chiacchierata chiamata chiarimente chiarimento citazione
    comando commento complimento comunicazione condanna condoglianza conferma confessione confidenza congratulazione
    consenso contestazione conversazione convocazione critica definizione denuncia deposizione descrizione
    dichiarazione diffida digressione disapprovazione discorso discussione disinformazione divieto domanda
    elogio encomio enunciazione esagerazione esortazione esposto espressione excursus formulazione generalizzazione
    giuramento giustificazione grazie illazione illustrazione implorazione imprecazione impugnazione inciso
    incoraggiamento incriminazione indicazione indiscrezione informazione ingiunzione insinuazione insistenza
    insulto interpellanza interrogativo interrogazione interrogazioni interrogo intervista intimazione
    invettiva invito invocazione ironia istanza lamentela lettura litania lode lodo maledizione menzione
    messaggio monito mozione negazione notifica notizia nullaosta obiezione offerta omaggio omelia orazione
    ordine osservazione ovazione panoramica parere parero permesso petizione pettegolezzo plauso precisazione
    predica preghiera premessa prescrizione presentazione proclamazione profezia promessa pronostico pronuncia
    pronunciamento propaganda proposta protesta pubblicità puntualizzazione querela quesito raccomandazione
    racconto ramanzina rassegna rassicurazione ratifica reclamo rendiconto replica requisitoria resoconto
    responso rettifica richiamo richiesta riconoscimento ricorso ricusazione ridefinizione riepilogo riferimento
    rifiuto rimbrotto rimostranza rimprovero ringraziamente ringraziamento risposta ritrattazione rivelazione
    rivendicazione saluto scenata scusa segnalazione segnale sentenza serenata sermone sfuriata sgridata
    smentita soffiata specificazione spiegazione suggerimento supplica telecronaca telefonata testimonianza
    trattazione ultimatum verdetto veto
  study: accertamento amniocentesi analisi anamnesi angiografia apprendimento approfondimento approssimazione
    artroscopia audiometria audit auscultazione autopsia avvistamento benchmarking biopsia broncoscopia
    calcolo calibrazione campionamento carotaggio censimento check checkup cistoscopia classificazione
    collaudo colonscopia computazione confronto constatazione conteggio controllo coronarografia densitometria
    diagnosi dimostrazione disamina distinzione ecocardiogramma ecografia elettrocardiogramma elettroencefalogramma
    elettromiografia emocromo endoscopia esame esperimento esplorazione gastroscopia identificazione inchiesta
    indagine individuazione intercettazione interrogatorio inventario investigazione ispezione istruttoria
    laparoscopia mammografia mappatura misurazione monitoraggio palpazione paragone perizia perlustrazione
    perquisizione pesatura ponderazione prelievo proiezione prova provino radiografia raffronto revisione
    ricerca ricognizione riconteggio riesame rilevamento rilevazione ripasso riscontro scansione scintigrafia
    screening scrutinio simulazione sintesi sondaggio sopralluogo sorveglianza sperimentazione spettroscopia
    spirometria stima studio supervisione tac taratura teorizzazione test tomografia urinocoltura vaglio
    valutazione verifica vigilanza villocentesi
  meeting: abluzione amichevole appuntamento audizione ballottaggio banchetto battesimo beatificazione
    campionato canonizzazione carnevale celebrazione cena cerimonia colloquio comizio commemorazione competizione
    comunione concertazione concerto conciliazione concorso conferenza congresso consacrazione consultazione
    contraddittorio contrattazione convegno corteo cremazione cresima culto decathlon dialogo dibattito
    elezione esequie esorcismo esumazione evento festa festeggiamente festival fiaccolata fiera finale
    forum funerale gara gioco inaugurazione incontro incoronazione iniziazione inumazione investitura
    libagione manifestazione maratona matrimonio messa mondiale mostra negoziato novena olimpiade ordinazione
    palio pareggio partita penitenza plebiscito plenaria pranzo premiazione raduno rally referendum regata
    ricevimento riconciliazione rinfresco rito riunione rivincita sacramento seduta semifinale seminario
    sessione sfilata spareggio spettacolo sport staffetta suffragio summit tornata torneo trattativa tregua
    tumulazione udienza unzione veglia vertice votazione voto
  conflict: aggressione agguato alterco arrembaggio assalto assedio attacco attentato bastonata battaglia
    battibecco blitz boicottaggio bombardamento botte cacciata capitolazione cazzotto ceffone collisione
    colpo coltellata combattimento concorrenza conflitto conquista contenzioso contrattacco controffensiva
    controversia cospirazione crociata diatriba disfida disputa distruzione duello embargo frustata fucilata
    ginocchiata golpe gomitata guerra guerriglia imboscata incursione ingerenza interferenza intimidazione
    invasione irruzione lite litigata lotta manganellata manrovescio massacro minaccia mischia morso offensiva
    opposizione oppressione ostracismo pedata persecuzione pestaggio pizzicotto polemica pressione provocazione
    pugnalata pugno punizione raid rappresaglia rastrellamento razzia repressione resa resistenza retata
    riconquista rimonta rissa ritorsione rivolta rivoluzione rovesciamento sanzione sassata sberla scappellotto
    scazzottata schiaffo sciopero sconfitta scontro sculacciata secessione sfida sfondamento sgambetto
    sommossa sortita spallata spintone sterminio strattone testata trionfo uccisione urto vendetta vertenza
    vittoria zuffa
  offence: abigeato abuso adescamento adulterazione adulterio affronto aggiotaggio angheria appropriazione
    assassinio atrocità autogol autoreta autorete bancarotta barbarie bigamia birichinata borseggio bracconaggio
    bravata broglio bullismo calunnia cantonata carneficina carognata cavolata cazzata circonvenzione
    clientelismo concussione contrabbando contraffazione contravvenzione corruzione criminalità crimine
    danneggiamento delinquenza delitto depistaggio diffamazione dimenticanza dirottamento disattenzione
    discriminazione diserzione dispetto dumping eccidio efferatezza effrazione elusione errore estorsione
    evasione fallo falsificazione favoreggiamento femminicidio fesseria figuraccia forzatura fratricidio
    frode fuorigioco furto gaffe genocidio idiozia illecito illegalità imbroglio imprudenza inadempienza
    incesto infamia infanticidio infrazione inganno ingiuria ingiustizia ingiustizie inosservanza insubordinazione
    irregolarità istigazione ladrocinio linciaggio malefatta maltrattamento malversazione manomissione
    marachella matricidio misfatto mistificazione mobbing molestia nefandezza negligenza nepotismo offesa
    olocausto oltraggio omicidio omissione papera parricidio pazzia peccato peculato plagio porcata prepotenza
    prevaricazione profanazione raggiro rapimento rapina reato regicidio ricatto ricettazione ruberia
    sabotaggio saccheggio sacrilegio sbaglio scasso scemenza scempio sciocchezza scippo scorrettezza scortesia
    sevizia sgarbo sgarro sopruso sovrasfruttamento spaccio spergiuro spionaggio stalking strafalcione
    strage stronzata stupidaggine stupri stupro subornazione suicidio svista taccheggio terrorismo torto
    tortura tradimento trasgressione truffa turbativa usura uxoricidio vandalismo vessazione vigliaccata
    vilipendio violazione violenza
  care: accoglienza accompagnamento addestramento aerosol agevolazione agopuntura aiuto amputazione anestesia
    angioplastica appendicectomia appoggio asilo asportazione assistenza ausilio bendaggio beneficenza
    bypass ceretta cesareo chemioterapia chirurgia circoncisione clistere conforto consiglio consolazione
    consulenza copertura cura custodia defibrillazione depilazione devitalizzazione dialisi dieta difesa
    disintossicazione drenaggio educazione fasciatura favore fisioterapia flebo formazione garanzia gargarismo
    impacco impulso inalazione incentivazione incentivo infiltrazione ingessatura iniezione insegnamento
    inseminazione intubazione isterectomia istruzione lavanda lezione lifting liposuzione manicure massaggio
    mastectomia mediazione medicazione otturazione pedicure perdono prevenzione profilassi protezione
    psicoterapia puntura quarantena radioterapia reinserimento riabilitazione rianimazione ricovero rimedio
    rinoplastica salasso salvaguardia salvataggio sedazione sensibilizzazione servizio soccorso sostegno
    stimolo supporto sutura terapia tonsillectomia tracheotomia trapianto trasfusione trattamento tutela
    tutoraggio vaccinazione vasectomia
  transaction: abbonamento acconto accordo accredito acquisizione acquisto addebito affare affitto ammenda
    ammortamento anticipo appalto approvvigionamento assicurazione baratto bonifico cessione cofinanziamento
    colletta commercio commessa compensazione compravendita compromesso concessione concordato condono
    confisca conguaglio consegna contratto convenzione disdetta donazione elargizione elemosina erogazione
    esborso esportazione espropriazione esproprio fatturazione fideiussione finanziamento fornitura giroconto
    guadagno importazione incasso indebitamento indennizzo interscambio intesa investimento lascito leasing
    licitazione liquidazione locazione maggiorazione microcredito multa noleggio oblazione pagamento patteggiamento
    patto permuta pignoramento prelevamento prestito profitto questua quotazione rateizzazione recesso
    regalo remunerazione rescissione restituzione retribuzione riassicurazione ricapitalizzazione ricarica
    rifinanziamento rifornimento rimborso risarcimento riscatto riscossione risparmio rogito sanatoria
    scambio scommessa sconto sfratto sgravio sottoscrizione sovvenzione speculazione spesa sponsorizzazione
    stanziamento subaffitto subappalto sussidio svendita tariffazione tassazione trading transazione trattenuta
    tributo vendita versamento vincita voltura
  change: accelerazione accentramento accentuazione accorciamento accrescimento accumulazione adattamento
    adeguamento aggiornamento aggravamento aggregazione allargamento alleggerimento allungamento alterazione
    ammodernamento ampliamento andamento annacquamento apertura armonizzazione arricchimento assimilazione
    assorbimento attenuazione aumento avanzamento avvento banalizzazione boom calo cambiamento cambio
    centralizzazione combustione comunitarizzazione confluenza consolidamento contrazione convergenza
    conversione crescita crollo decadenza decadimento decentralizzazione decentramento declino decomposizione
    democratizzazione deregolamentazione deriva desertificazione destabilizzazione deterioramento deviazione
    differenziazione digestione dimezzamento diminuzione disgregazione disintegrazione dispersione dissoluzione
    distacco distensione diversificazione divisione ebollizione emancipazione erosione espansione esplosione
    estensione estinzione evoluzione fioritura fluttuazione frammentazione fusione globalizzazione idrolisi
    impoverimento inasprimento inclusione incremento indebolimento industrializzazione inizio innalzamento
    innovazione integrazione intensificazione invecchiamento inversione liberalizzazione maturazione miglioramento
    miglioria militarizzazione modernizzazione modifica moltiplicazione mondializzazione mutamente mutamento
    mutazione nascita normalizzazione ossidazione ottimizzazione pacificazione peggioramento perfezionamento
    popolamento potenziamento privatizzazione processo progresso proliferazione prolungamento qualificazione
    raddoppio radicalizzazione rafforzamento raffreddamento rallentamento ravvicinamento razionalizzazione
    recrudescenza recupero regionalizzazione regressione regresso remissione retrocessione rialzo riassetto
    riavvicinamento ribasso ricombinazione riconversione ridimensionamento riduzione riequilibrio riforma
    rilancio rilassamento rinascita rinazionalizzazione rinnovamento rinnovo riorganizzazione ripresa
    riqualificazione risanamento ristrutturazione riunificazione riuscita rivalutazione rivitalizzazione
    rottura scioglimento scomparsa sconvolgimento scoppio sdoppiamento segmentazione semplificazione separazione
    slittamento smilitarizzazione snellimento specializzazione spopolamento stabilizzazione stagnazione
    svilimento sviluppo svolta taglio transizione trasformazione unificazione urbanizzazione variazione
  harm: aborto abrasione acciacco acne affondamento allagamento allergia allucinazione alluvione amnesia
    anemia aneurisma angina anomalia anoressia apnea appendicite aritmia artrite artrosi ascesso asma
    avaria avvelenamento balbuzie batosta borsite bronchite bruciore bulimia calamità calvario cancro
    capogiro carcinoma carenza carestia cataratta catastrofe cedimento cefalea celiachia choc cirrosi
    cistite claustrofobia colera colica colite collasso complicazione congestione congiuntivite contagio
    contaminazione contraccolpo contrattempo contrattura contusione convulsione crampo crisi danno decesso
    deficienza deficit degrado delirio demenza depressione dermatite devastazione diabete diarrea difetto
    difficoltà disagio disastro disavanzi disavanzo disavventura disfatta disfunzione disgrazia dislessia
    disoccupazione disonore disordine dissenteria disservizio distorsione disturbo dolore dramma ebola
    eczema edema emarginazione ematoma embolia emergenza emicrania emorragia encefalite encefalopatia
    epatite epidemia epilessia epizoozia equivoco ernia esaurimento escoriazione esilio falla fallimento
    fame faringite febbre ferita fiasco fibrillazione fitta flebite flop fobia foratura frattura gastrite
    gastroenterite gengivite glaucoma gotta gravidanza guasto handicap herpes ictus impasse impedimento
    imprecisione incendio incidente incontinenza incubo indigenza indigestione infarto infezione infiammazione
    infortunio inondazione inquinamento insidia insolazione insonnia insuccesso insufficienza intossicazione
    ipertensione ipotensione ischemia isolamento lacerazione lacuna lacuno laringite lesione leucemia
    linfoma lombalgia lussazione malaria malattia male malintesi malinteso malore mancamento mancanza
    melanoma meningite menomazione metastasi miocardite miopia miseria mononucleosi monosomia morbillo
    morte mutilazione naufragio nausea nefrite nevrosi orticaria ostacolo osteoporosi otite overdose pancreatite
    pandemia paralisi paranoia parotite parto patologia penalizzazione penuria perdita pericardite pericolo
    peritonite pertosse perturbazione peste piaga pleurite polmonite povertà prigionia privazione problem
    problema problematica prostatite prurito psicosi psoriasi pubalgia raffreddore recessione recidiva
    reclusione reumatismo rigetto rinite rischio ritardo rosolia rovina sbornia scacco scandale scandalo
    scarlattina scarsità schiavitù schizofrenia sciagura sciatica sclerosi scoliosi scompenso scottatura
    scrapia shock siccità sifilide sincope sindrome sintomo sinusite slogatura smacco sofferenza sovraccarico
    spaccatura spasimo squilibrio stallo stiramento stitichezza storta strappo svantaggio svenimento sventura
    tabagismo tachicardia tamponamento tendinite tetano tifo tonsillite torcicollo tosse tossicodipendenza
    tracheite tracollo tragedia trauma trisomia trombosi tubercolosi tumore ulcera umiliazione ustione
    varicella vertigine vicissitudine vizio
  feeling: affetto agitazione amarezza ambizione ammirazione amore angoscia animosità ansia apprensione
    apprezzamento ardore aspirazione attaccamento attrazione autocompiacimento benessere bisogno brivido
    calma capriccio commozione compiacimento cordoglio costernazione curiosità delusione desidere desiderio
    desolazione devozione diffidenza disappunto disinteresse disperazione ebbrezza emozione entusiasmo
    esaltazione esigenza fastidio felicità fervore fiducia frustrazione furia gioia gratitudine gusto
    imbarazzo impazienza indifferenza indignazione inquietudine insicurezza insoddisfazione interesse
    intolleranza irritazione letizia lutto malcontento misericordia noia odio orgoglio orrore ossessione
    ostilità ottimismo panico passione paura pena piacere pietà preoccupazione rabbia rammarico razzismo
    repulsione riconoscenza riluttanza risentimento rispetto scontento scrupolo sdegno sensazione sentimento
    serenità sete sfiducia sgomento simpatia slancio smania soddisfazione solidarietà solitudine sollievo
    sorpresa speranza stanchezza tensione tentazione terrore timore tranquillità turbamento vergogna voglia
    xenofobia
  thought: acquiescenza approccio aspettativa astrazione atteggiamento attenzione attesa certezza cognizione
    comprensione concentrazione concetto concezione conclusione confusione conoscenza consapevolezza considerazione
    convincimento convinzione coscienza credenza credo decisione delibera deliberazione dilemma discernimento
    dissenso dubbio esitazione esperienza fantasia fede finalità giudizio idea ignoranza illusione immaginazione
    impressione incertezza indugio intendimento intento intenzione interpretazione intuizione ipotesi
    ispirazione meditazione memoria motivazione motivo nozione obbiettivo obiettivo opinione orientamento
    pensiero percezione perplessità piano preconcetto preferenza pregiudizio pretesa previsione progetto
    programma proposito prospettiva ragionamento ragione ricordo riflessione ripensamento riserva scelta
    scetticismo scopo sogno soluzione sopravvalutazione sospetto strategia tattica teoria tesi veduta
    visione volontà
  power: abilità appannaggio attitudine autodeterminazione autonomia beneficio capacità chance cittadinanza
    colpa competenza compito corresponsabilità debito delega deroga diritto discrezionalità dominazione
    dominio dote dovere egemonia esenzione fabbisogno facoltà giurisdizione idoneità immunità impegno
    impossibilità impotenza impunità incapacità incarico indipendenza leadership legittimazione libertà
    licenza mandato mansione merito monopole monopolio necessità obbligazione obbligo occasione onere
    opportunità opzione possesso possibilità potenziale potenzialità potere precedenza predisposizione
    predominio prerogativa primato priorità privilegio probabilità propensione responsabilità sovranità
    supremazia vantaggio vincolo
  relation: adesione affinità alleanza alternanza amicizia analogia antagonismo appartenenza armonia assenza
    attrito coabitazione coesione coincidenza coinvolgimento collaborazione collegamento compatibilità
    complementarietà complementarità complicità comunanza concomitanza concordanza concordia condizionamento
    conformità connessione conseguenza contatto contraddizione contrapposizione contrasto contropartita
    convivenza cooperazione correlazione corrispondenza differenza dipendenza disaccordo discrepanza diseguaglianza
    disparità disuguaglianza divario divergenza effetto eguaglianza equilibrio esito funzione gemellaggio
    impatto implicazione incidenza incompatibilità incongruenza influenza influsso interazione interconnessione
    interdipendenza legame lontananza maternità nesso pace parità partecipazione partenariato partnership
    presenza prevalenza prossimità rapporto rappresentanza reazione relazione ricaduta ripercussione risonanza
    risultato risvolto rivalità ruolo sinergia sintonia sodalizio somiglianza sottorappresentazione sovrapposizione
    sperequazione subordinazione superiorità uguaglianza vicinanza
  quality: abitudine accuratezza adattabilità affidabilità aggressività ambiguità ammissibilità anzianità
    arroganza bellezza bontà bravura brevità carattere caratteristica carità cautela celerità centralità
    chiarezza cinismo coerenza competitività complessità completezza consistenza continuità convenienza
    coraggio cordialità correttezza cortesia coscienziosità costanza creatività credibilità debolezza
    decenza dedizione determinazione dignità diligenza dinamismo discrezione disinvoltura disponibilità
    diversità durezza eccellenza efficacia efficienza egoismo elasticità eloquenza enfasi equità esattezza
    esiguità facilità fama fascino fattibilità fedeltà fermezza flessibilità fondatezza fortuna forza
    fragilità franchezza fretta funzionalità generosità gravità grazia imparzialità importanza inadeguatezza
    incoerenza incolumità incompetenza inefficienza inerzia ingegno instabilità integrità intelletto intelligenza
    intensità intransigenza ipocrisia irresponsabilità lealtà leggerezza legittimità lentezza lucidità
    maleducazione maturità mobilità moderazione modestia neutralità notorietà obiettività omogeneità onestà
    onore ostinazione particolarità parzialità pazienza pecca peculiarità perfezione pericolosità perseveranza
    pertinenza pesantezza peso popolarità portata potenza praticabilità precisione pregio prestigio produttività
    professionalità prosperità prudenza purezza qualità ragionevolezza rapidità rappresentatività razionalità
    realismo reattività redditività regolarità rendimento reputazione ricchezza rigore rilevanza rilievo
    risalto riservatezza risolutezza rispettabilità ritegno saggezza salute semplicità sensibilità sensualità
    serietà severità sicurezza significato sincerità solidità sollecitudine sostenibilità specificità
    stabilità stupidità superficialità talento temperamento tempestività tenacia tendenza tollerabilità
    tolleranza trascuratezza trasparenza umiltà umorismo uniformità urgenza utilità valenza validità valor
    valore veemenza veridicità versatilità vigore virtù visibilità vitalità vocazione volatilità zelo
  text: abbreviazione acronimo affresco agenda aggettivo allegato articolo bibliografia biglietto bilancio
    biografia blog bolletta bozza brano brevetto calendario canzone capitolo capolavore capolavoro catalogo
    certificato classifica clausola codice codicio compendio comunicato considerando copia coreografia
    costituzione cronaca decreto dipinto diploma direttiva disegno disposizione dizionario documentazione
    documento dossier elenco emendamento farsa fascicolo favola file film formula foto fotografia frase
    gazzetta giornale graduatoria immagine legge leggenda legislazione lettera letteratura libro lista
    manifesto mantra manuale mappa memorandum menù message mito modulo musica norma normativa nota opera
    ordinanza pagina paragrafo parola patente pittura poesia polizza post preventivo protocollo quietanza
    quotidiano rappresentazione registro regolamento ricetta risoluzione rivista romanzo rubrica saggio
    scheda schema scoreboard scritta scritto scultura sigla slogan sommario sottopunto statistica statuto
    tabella telegiornale teorema testo titolo toponimo trattato verbale versione video visto
  abstract: accento acquacoltura acquis addizionalità aeronautica agricoltura agronomia algoritmo alibi
    alternativa ambiente ambito anima animo antropologia apparato apparenza archeologia architettura arte
    articolazione artigianato aspetto asse assetto assurdità astronomia atletica atmosfera attualità automobilismo
    avanguardia avvenimento base basket bene biodiversità biologia biotecnologia branca buddhismo buio
    burocrazia calcio caldo cantieristica capitale capitalismo carica carico caso categoria causa chimica
    ciclismo ciclo circostanza circuito civiltà classe clima codecisione colore combinazione comparto
    complemento complesso componente comunismo condizione configurazione conformazione congiuntura contenuto
    contesto conto contrario corso cosa criterio cultura curvatura dato demagogia democrazia denominazione
    destino deterrente dettaglio diagonale dialetto dimensione dinamica dio diplomazia diretta disciplina
    dittatura dotazione dottrina eccezione eco economia ecosistema edilizia edizione egida elemento energia
    entità episodio equazione eredità esempio esistenza essenza estremismo etica europeismo eventualità
    evidenza falsariga fascia fascismo fatalità fattispecie fatto fattore federalismo fenomeno figura
    fila filesystem filiera filosofia finanza fine fiscalità fisica focolaio fondamento fonte forma format
    formato freddo fulcro gamma gelo genere geografia geometria gerarchia gergo girone giurisprudenza
    giustizia grado grafica gratuità guazzabuglio ideale identità ideologia immobilismo imperativo impostazione
    imprenditorialità inammissibilità indicatore indirizzo indizio industria inflazione informatica infrastruttura
    ingegneria input insieme interfaccia internet intreccio ipoteca irricevibilità itinerario laicità
    latino laurea legalità liberismo limite linea lingua linguaggio livello logica lusso maniera marca
    marchio matematica materia matrice meccanica meccanismo mentalità mente mercato mestiere metabolismo
    metodo metodologia mezzo miracolo mistero moda modalità modello modo morale morfologia multifunzionalità
    mutuo natura nazionalismo nazionalità nazismo nome normalità novità odore oggetto ondata orbita ordinamento
    origine orologeria ottica pallavolo panorama paradosso parametro particolare patrimonio patriottismo
    pendenza personalità pluralismo populismo posizione posta preadesione prefisso presupposto pretesto
    previdenza principio privacy professione profilo proporzionalità proprietà protezionismo provenienza
    punto quadro qualifica questione rango razza realtà record regime regimo regola religione requisito
    rete retorica retroattività ribalta ricevibilità riflesso riguardo rintracciabilità risorsa ritmo
    rock romanticismo rotta routine rugby rumore sanità sbocco scena scenario scienza seggio segmento
    segno segreto seguito senso sequenza sesso settore sezione sfera sfumatura siderurgia silenzio silvicoltura
    simbolo sistema situazione socialismo software sorta sorte specie spettro spiraglio spirito spunto
    standard stato status stile storia strumento struttura suono sussidiarietà tabù tecnica tecnologia
    telecomunicazione telefonia tema tematica tenore termine terziario tipo tipologia tono totalitarismo
    tradizione traguardo trama tratto turismo unanimità unità universalità variabile variante varietà
    verità versore vettore vicenda vista vita voce vuoto web welfare
  thing: abete abito acciaio acciuga acido acqua additivo aereo aerofono aeromobile aeroplano afnio aglio
    ago ala albero alcol alcolico alcool alga alimento alogeno altare ammoniaca anatra ancia anellido
    anello anidride animale antibiotico antimonio apparecchiatura apparecchio arancia arco argento argon
    aria arma armamento arsenico artropodo asfalto asta atomo attinio attrezzatura auto autobus automezzo
    automobile autoveicolo autovettura avorio azoto bagaglio balena balla banco bandiera barca barile
    barriera batteria batterio benzina bersaglio bevanda bicicletta binario biossido birra bistecca bocca
    bomba borsa bottiglia braccio bromo bronzo bus cadavere cadmio calore camion campana campanello candela
    cane canna capello cappello carbone carbonio carburante carne carrello carro carta cartellino cartello
    cartone casacca cassa cassetto catalizzatore catena cavallo cellula cenere ceppo cerchio cereale cervello
    cetaceo chiave chip chipset cibo cintura cioccolato cisterna cocco coda collo colonna combustibile
    composto computer conifera contatore contenitore coppa corbezzolo corda cornice corona corpo corrente
    corteccia cortina cosmetico costume cpu croce cromo cromosoma cromosome cronometro crosta cuore diossina
    disco dispositivo dito dna droga dvd edificio elettricità elettrodomestico elettrone elicottero embrione
    erba esemplare estremità etichetta faccia facciata faggio falco fango farina farmaco faro fauna ferro
    fiamma fianco fibra fico filamento filo finestra fiore flauto flora foca foglia foglio fontana formaggio
    fossile frana freno frutto fuoco gallo gas gasdotto gazza gelato germe ghiaccio giavellotto gola gomito
    gomma gonfalone gradino grano grappa grasso greggio griglia hardware icona idrocarburo idrogeno imbarcazione
    immobile impianto impronta ingrediente insegna insetto ione isotope isotopo kernel labbro lama lampada
    larice laser latta latte legname legno leone leva liquido luce luna lupo macchia macchina maglia maltempo
    mangimo manica mano mantice marea martello maschera materiale medaglia medicina medicinale merce mercurio
    metallo metamero miele mina minerale miscela mitilo molecola mollusco moneta monitor monumento morsa
    mosaico mosciolo motocicletta motore mouse mucca muro nafta naso nastro natante nave navetta nebbia
    neutrone neve nitrato nitruro nocciolo nodo nucleo oca occhio oleodotto olio ombra onda organo orlo
    oro ossido ossigeno osso ottone ovino ozono pacchetto palla pallone palo pane panetto pannello parete
    particella pasta patata pecora pelle pellicola pelo pepe perno pesce peschereccio petroliera petrolio
    petunia pezzo pianta piattaforma piatto piccione piede pietra pilastro pino pioggia piombo pizza placca
    plastica plutonio pneumatico policheto pollame polmone polvere pomodoro pompa porchetta porta portafoglio
    precipitazione preda processore prodotto proteina punta radiazione radice radio raggio ram rame rametto
    ramo reattore recinzione relitto reperto residuo riso rna roccia rosa rosario rottame rullo ruota
    sabbia sacca sacco sale sangue satellite sbarra scafo scala scarpa scheletro schermo scia scoglio
    scoria scudo seme semente seno serbatoio server shuttle sigaretta socket sole solfuro sonda sostanza
    spalla specchio spillo spina spinello spritz squama stampo statua stella stemma stomaco strato striscia
    striscione tabacco tappeto targa tasca tastiera tavola tavolo tela telecamera telefono telescopio
    televisione tempesta terremoto tesoro tessuto testa tetto tigre timbro tir torba toro torre traccia
    traversa treno triangolo tronco tubazione tubo uccello uovo uragano uranio urna vacca vaccino valanga
    vapore vegetazione veicolo vela velivolo vento ventola vernice veste vestito vettura vino virus vite
    volatile volto whisky zirconio zolfo zucchero
  person: abitante accademia accattone acquirente addetto adulto agente agenzia agricoltore albanese alleato
    allenatore allevatore alunno amante ambasciatore ambientalista americano amico amministratore angelo
    anziano appassionato arabo arbitro architetto arcivescovo armatore artigiano artista assassino assemblea
    assessorato assessore assistente associazione astronomo atleta attivista attore austriaco automobilista
    autore autorità avversario avvocato azienda azionista bambino banca banchiere band banda belga beneficiario
    bimbo brigata cacciatore caduto camionista campione candidato cantante capitalista capitano capo capogruppo
    carabiniere cardinale cassazione casta cattolico centrodestra centrosinistra chiesa cinese cipriota
    circolo cittadino civile clandestino cliente club coalizione collaboratore collega collegio collettività
    collettivo colono colpevole comandante comitato commerciante commissariato commissario commissione
    compagine compagnia compagno complice comunista comunità concittadino concorrente conduttore confederazione
    consigliere consorzio consulente consumatore contadino conte contribuente controllore controparte
    cooperante cooperativa coordinatore coppia copresidente coro corridore corte costruttore creatore
    creatura cristianodemocratico critico curdo custode datore delegato delegazione democratico deputata
    deputato destinatario destra detentore detenuto difensore dipartimento dipendente diplomatico direttore
    dirigente dirigenza disabili disoccupato disperso dissidente distributore ditta dittatore donatore
    donna donne duo ebreo economista editore eletto elettorato elettore emigrante ente equipaggio erede
    esecutivo esecutore esercito esperto esploratore esponente estremista etnia eurodeputato europeo euroscettico
    fabbricante famiglia familiare fautore fazione fedele federalista federazione femmina ferito figlia
    figlio filosofo firmatario fisico flotta folla fondatore fornitore francese fratello funzionario gabinetto
    garante generale generazione genitore gente gestore giocatore giornalista giovane gioventù giudice
    giunta giurista governante governatore governo greco gruppo guardia guardiano imam immigrato imperatore
    imprenditore incaricato indagato individuo industriale infermiere informatico ingegnere inglese insegnante
    interessato intergruppo interlocutore interprete investitore inviato iracheno iscritto ispettore israeliano
    istituto istituzione istituzioni italiano kosovaro ladro laureato lavoratore leader lealista lega
    legale legislatore lettore liberale lobby macedone madre maestro mafia maggioranza magistrato magistratura
    mago malato mamma manifestante manodopera marcatore marina marito maschio matematico mediatore medico
    membro mercante militare milizia ministero ministro minoranza minore moglie monaco morto multinazionale
    musulmano navigatore nazionale nazione negoziatore nemico neonato nipote noleggiatore nonno olandese
    omologo onorevole operaio operatore oppositore oratore organismo organizzatore ospite osservatore
    ostaggio padre padrone palestinese papa parente parlamentare parlamento partecipante partito partner
    passeggero paziente pellegrino pensionato persona personaggio personale pescatore pilota pioniere
    pittore poeta politico polizia poliziotto pontefice popolazione popolo portatore portavoce portiere
    portoghese possessore povero predecessore premier preside presidente presidenza prete prigioniero
    principe procura procuratore produttore professionista professore profugo promotore proprietario protagonista
    pubblico questore radicale ragazza ragazzo rappresentante reggimento regista relatore repubblicano
    residente responsabile ribelle ricco ricercatore richiedente riformatore rifugiato risparmiatore rivenditore
    rom romano russo sacerdote salariato santo santone saraceno schiavo scienziata scienziato scopritore
    scorta scrittore segretariato segretario seguace senato senatore senzatetto serbo sfollato signor
    signore sindacato sindaco sinistra siriano socialdemocratico socialista società socio soggetto soldato
    sorella sostenitore sottoscritto sottosegretario spagnolo specialista speculatore spettatore sposo
    squadra staff stampa stormo straniero studente studioso successore suonatore suora sviluppatore svizzero
    tecnico tedesco teologo terrorista testimone tifoso titolare traditore trasportatore tribunale truppa
    turco turista ufficiale umanità unione uomo utente utenza utilizzatore venditore vescovo veterinario
    viaggiatore viceministro vicepresidente vicesindaco vicino vigile vincitore vittima volontario votante
    zingaro élite
  place: abitato abitazione acciaieria aeroporto alloggio altura ambasciata angolo appartamento archivio
    arcipelago area argine aula autostrada bacino bagno baia banchina bar basilica biblioteca bordo borgo
    bosco box buca buco camera campanile campo canale cantiere cantina capoluogo carcere casa castello
    cattedrale cava cavità cella centrale centro cielo cima cimitero cinema circoscrizione cittadella
    cittadina città collina colonia comune confine conservatorio contea continente convento corridoio
    cortile costa cucina curva delta deposito deserto destinazione direzione discarica distretto duomo
    emiciclo est esterno estero fabbrica fabbricato falda ferrovia fiume foce fondale foresta foro fortificazione
    fronte frontiera galassia galleria ghetto giacimento giardino giungla globo golfo grotta habitat hotel
    impero interno isola laboratorio lago lato libreria liceo litorale locale località loggia lotto lungomare
    luogo magazzino marciapiede mare mausoleo miniera molo mondo montagna monte moschea museo negozio
    nicchia nord occidente oceano oriente orizzonte ospedale osservatorio ovest paesaggio paese palazzo
    palco palestra paradiso parco passerella patria pendice penisola periferia piana pianeta pianura piazza
    piazzale pinacoteca pista podio polo ponte porto posto pozzo prigione promontorio provincia quartiere
    raccordo regione regno reparto repubblica residenza rifugio riparo ristorante riva riviera rocca roccaforte
    rupe sala santuario scuola sede selva sentiero serra sinagoga sito sommità sorgente spazio spiaggia
    sportello stabilimento stadio stanza stazione strada stretto sud suolo superficie teatro tempio terminal
    terra terreno territorio tomba torrente tratta tribuna tunnel ufficio università universo vallata
    valle versante vetta via viale villa villaggio zona
  time: agosto alba anniversario anno antichità aprile attimo autunno data decennio dicembre domani domenica
    dopoguerra durata epoca estate età fase febbraio festività frattempo futuro gennaio giornata giorno
    giovedì giugno indomani infanzia intervallo inverno istante lasso legislatura luglio lunedì maggio
    martedì marzo mattina mattinata mattino medioevo mercoledì mese mezzanotte mezzogiorno millennio minuto
    momento natale notte novembre ora orario ottobre ottocento passato periodo pomeriggio presente primavera
    quinquennio ricorrenza rinascimento risorgimento sabato scadenza secolo semestre sera serata settembre
    settimana stagione tappa tempo tramonto venerdì volta
  quantity: abbondanza accisa altezza altitudine ammontare ampiezza bit canone centesimo centinaio chilo
    chilometro cifra cinquantina circonferenza compenso costo credito decina denaro densità diametro distanza
    dollaro dose eccedenza eccesso emivita ettaro euro fondi fondo frazione frequenza gettito grandezza
    importo imposta introito larghezza lira litro lunghezza manciata margine massa massimale massimo media
    metro metà migliaio miglio miliardo milione minimo mole molteplicità mortalità numero oncia paia paio
    parte pensione percento percentuale perimetro picco pil pluralità porzione ppm premio prezzo profondità
    proporzione provento punteggio quantitativo quantità quarto quorum quota rata reddito resto salario
    saldo scarto serie soglia soldo somma spessore stazza sterline stipendio stock tariffa tassa tasso
    temperatura terzo tonnellata totale totalità umidità valuta varianza velocità volume watt yuan
event_nouns: abrogazione accumulo adorazione affollamento agonia allattamento allegria allestimento apatia
  astinenza attivazione avanzata avversione bugia castigo cattiveria collera colonizzazione coma comparazione
  complotto concepimento congiura convalescenza corteggiamento crudeltà dimagrimento dispiacere disprezzo
  distrazione divertimento divorzio dolcezza eccitazione eruzione esclamazione esonero euforia ferimento
  festeggiamento fidanzamento frequentazione fucilazione gradimento guarigione imitazione implementazione
  inclinazione incomprensione indecisione infelicità innamoramento inseguimento insofferenza insurrezione
  ira legalizzazione litigio malessere malinconia menzogna meraviglia narrazione negoziazione nervosismo
  obbedienza obesità pentimento persuasione pessimismo pianto pigrizia predicazione presunzione proibizione
  rassegnazione recita redenzione ribellione ripetizione risalita risveglio scomunica sconforto sfogo
  smarrimento sollecitazione somministrazione sottomissione sparatoria sparizione stress svalutazione
  tenerezza timidezza vomito
other_nouns: bambina papà nonna zio zia cugino amica fidanzato signora re regina duca dottore impiegato
  musicista calciatore attaccante supermercato albergo pavimento piscina sedia letto divano armadio scatola
  valigia bicchiere tazza pentola padella forno coltello forchetta cucchiaio cellulare televisore cavo
  fucile pistola spada camicia gonna giacca quaderno album pianoforte chitarra pillola viso orecchio dente
  gamba ginocchio schiena pancia muscolo fegato rene vetro caffè tè frutta verdura mela burro torta gatto
  maiale topo secondo centimetro grammo roba nuvola
participles: ato ito uto tto so rto lto ata ita uta
simple_verbs:
  abbracciare: abbraccio
  accarezzare: carezza
  accennare: accenno
  accertare: accertamento
  accusare: accusa
  acquistare: acquisto
  affermare: affermazione
  aiutare: aiuto
  allenare: allenamento
  alludere: allusione
  analizzare: analisi
  annunciare: annuncio
  apparire: apparizione
  applaudire: applauso
  appoggiare: appoggio
  approvare: approvazione
  arrestare: arresto
  ascoltare: ascolto
  assistere: assistenza
  attaccare: attacco
  augurare: augurio
  aumentare: aumento
  autorizzare: autorizzazione
  avvertire: avvertimento
  baciare: bacio
  brindare: brindisi
  calare: calo
  calcolare: calcolo
  cambiare: cambiamento
  camminare: camminata
  chiacchierare: chiacchierata
  chiamare: chiamata
  chiarire: chiarimento
  commentare: commento
  comparire: comparsa
  complimentare: complimento
  comportare: comportamento
  comunicare: comunicazione
  concludere: conclusione
  confermare: conferma
  confessare: confessione
  confrontare: confronto
  conoscere: conoscenza
  consegnare: consegna
  consigliare: consiglio
  constatare: constatazione
  contribuire: contributo
  controllare: controllo
  conversare: conversazione
  correggere: correzione
  correre: corsa
  criticare: critica
  debuttare: debutto
  decidere: decisione
  definire: definizione
  denunciare: denuncia
  descrivere: descrizione
  desiderare: desiderio
  diagnosticare: diagnosi
  dichiarare: dichiarazione
  dimettere: dimissione
  dimostrare: dimostrazione
  discutere: discussione
  distinguere: distinzione
  domandare: domanda
  donare: donazione
  dubitare: dubbio
  esaminare: esame
  esordire: esordio
  faticare: fatica
  fidare: fiducia
  girare: giro
  giudicare: giudizio
  giurare: giuramento
  guardare: sguardo
  impegnare: impegno
  incontrare: incontro
  indagare: indagine
  indicare: indicazione
  influenzare: influenza
  intendere: intenzione
  interpretare: interpretazione
  intervenire: intervento
  intervistare: intervista
  investire: investimento
  invitare: invito
  ipotizzare: ipotesi
  irrompere: irruzione
  ispezionare: ispezione
  lavorare: lavoro
  lottare: lotta
  massaggiare: massaggio
  menzionare: menzione
  minacciare: minaccia
  modificare: modifica
  mordere: morso
  muovere: mossa movimento
  necessitare: necessità
  nuotare: nuotata
  obiettare: obiezione
  offrire: offerta
  opporre: opposizione
  ordinare: ordine
  osservare: osservazione
  pagare: pagamento
  paragonare: paragone
  passeggiare: passeggiata
  perdere: perdita
  perquisire: perquisizione
  precisare: precisazione
  pregare: preghiera
  prelevare: prelievo
  premere: pressione
  premettere: premessa
  prenotare: prenotazione
  prevedere: previsione
  progredire: progresso
  promettere: promessa
  proporre: proposta
  protestare: protesta
  provare: prova
  pubblicizzare: pubblicità
  raccomandare: raccomandazione
  ragionare: ragionamento
  rapinare: rapina
  reagire: reazione
  reclamare: reclamo
  regalare: regalo
  resistere: resistenza
  ricercare: ricerca
  richiedere: richiesta
  ricorrere: ricorso
  ridere: risata
  rientrare: rientro
  riferire: riferimento
  riflettere: riflessione
  ringraziare: ringraziamento
  rischiare: rischio
  rispondere: risposta
  ritornare: ritorno
  riunire: riunione
  rivelare: rivelazione
  saltare: salto
  salutare: saluto
  sbagliare: sbaglio
  scambiare: scambio
  scegliere: scelta
  scherzare: scherzo
  schiaffeggiare: schiaffo
  scioperare: sciopero
  scommettere: scommessa
  scoprire: scoperta
  segnalare: segnalazione
  selezionare: selezione
  sfidare: sfida
  sforzare: sforzo
  soccorrere: soccorso
  sognare: sogno
  sorridere: sorriso
  sospettare: sospetto
  sostare: sosta
  sostenere: sostegno
  sperare: speranza
  sperimentare: esperimento sperimentazione
  spiegare: spiegazione
  spingere: spinta
  stimare: stima
  studiare: studio
  suggerire: suggerimento
  telefonare: telefonata
  temere: timore
  tendere: tendenza
  tentare: tentativo
  testare: test
  testimoniare: testimonianza
  trattare: trattativa
  tuffare: tuffo
  usare: uso
  valutare: valutazione
  vendere: vendita
  verificare: verifica
  versare: versamento
  viaggiare: viaggio
  visitare: visita
  vivere: vita
  volare: volo
