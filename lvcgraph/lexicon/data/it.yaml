# Model-labelled: written from knowledge of the language, without consulting any corpus.
# docs/lexicon.md explains each key.
light_verbs: fare avere dare prendere effettuare svolgere compiere subire commettere condurre tenere eseguire
  ricevere esercitare provare giocare disputare porre prestare correre realizzare presentare soffrire
  nutrire rivolgere lanciare sostenere operare praticare riportare rendere esprimere formulare emettere
  pronunciare rilasciare sferrare godere assumere ricoprire riscuotere stringere trarre sporgere possedere
  procedere perpetrare
usually:
  fare: accenno accertamento accordo accusa acquisto affermazione affidamento affissione allenamento allusione
    analisi annuncio apologia apparizione appello assegnazione attacco attentato attenzione augurio autocritica
    avvistamento bagno battaglia battuta brindisi calcolo cambiamento camminata carezza catalogazione
    cenno censimento chiacchierata chiamata chiarimento commento comparsa complimento concessione confessione
    confronto congratulazione considerazione constatazione controllo conversazione correzione corsa critica
    debutto decisione denuncia descrizione diagnosi dichiarazione discorso discussione distinguo distinzione
    doccia domanda donazione errore esame escursione esercizio esordio esperienza esperimento excursus
    fatica furto gaffe gesto giro gita giuramento guerra imbroglio inchiesta indagine ingresso insinuazione
    intervento intervista inventario investimento invito ipotesi irruzione ispezione lavoro lotta manovra
    massaggio menzione minaccia modifica mossa movimento nuotata obiezione offerta operazione opposizione
    osservazione pagamento paragone passeggiata patto pausa pellegrinaggio perquisizione precisazione
    preghiera prelievo premessa prenotazione pressione previsione progresso promessa pronostico propaganda
    proposta protesta prova pubblicità puntualizzazione raccomandazione ragionamento rapina razzia reclamo
    regalo resistenza revisione ricerca richiesta ricorso riferimento riflessione risata ritorno riunione
    rivelazione sacrificio sacrifico salto saluto sbaglio scambio scappata scelta scherzi scherzo sciopero
    scommessa scoperta screening segnalazione selezione sforzo sogno sondaggio sopralluogo sopraluogo
    sorriso sosta spesa stima studio suddivisione supposizione tappa telefonata tentativo test tuffo uso
    vacanza valutazione verifica versamento viaggio visita
  avere: acciacco ambizione atteggiamento atterraggio bisogno capacità certezza colloquio comportamento
    comprensione conferenza conoscenza consapevolezza conseguenza contatto conversazione convinzione desiderio
    dibattito difficoltà diritto discrepanza discussione dubbio effetto efficienza entusiasmo esigenza
    esperienza fiducia funzione idea impatto implicazione impressione incidente incontro infarto influenza
    insicurezza intenzione interesse legame malore necessità obbligo opinione padronanza partecipazione
    paura probabilità rapporto reazione relazione responsabilità ripercussione ruolo scioglimento scontro
    sensazione sospetto speranza successo tendenza timore titubanza umiltà utilità validità voglia
  dare: abbraccio aiuto annuncio appoggio apporto apprezzamento approfondimento approvazione assalto assenso
    assistenza attenzione autorizzazione avallo avvertimento bacio benedizione calcio carezza chiarimento
    commento comunicazione conferma consenso consiglio contribuito contributo definizione descrizione
    dimissione dimostrazione esecuzione giudizio indicazione interpretazione istruzione morso occhiata
    ordine parere pugno rendiconto risposta schiaffo sguardo sostegno spiegazione spinta suggerimento
    supporto testimonianza valutazione
  prendere: accordo accorgimento contatto decisione impegno iniziativa misura pausa precauzione provvedimento
    spavento
  effettuare: accertamento acquisto adeguamento aggiornamento analisi annuncio apposizione arresto attacco
    atterraggio bombardamento calcolo chiamata confronto consegna controllo editing esame esperimento
    fiscalizzazione fork indagine installazione integrazione intervento investimento ispezione lancio
    lavoro manovra manutenzione misurazione modifica monitoraggio operazione osservazione pagamento perquisizione
    prelievo prenotazione prova raid registrazione revisione ricerca richiesta ricognizione rilevazione
    rilievo riparazione scavo scelta segnalazione selezione sequestro slalom sondaggio sopralluogo sorveglianza
    sosta sostituzione spoglio stima studio telefonata test transazione trapianto trasferimento trasporto
    trattamento valutazione varo vendita verifica versamento viaggio visita volo
  svolgere: accertamento analisi attività azione compito controllo dialogo funzione gestione inchiesta
    indagine istruttoria lavoro mansione missione operazione ricerca ruolo servizio studio
  compiere: abuso accertamento aggressione analisi attacco attentato atterraggio atto azione crimine delitto
    errore esperienza esperimento furto gesto giro impresa incursione indagine intervento manovra massacro
    missione movimento omicidio operazione osservazione passo progresso rapina reato ricerca sacrificio
    salto scelta sforzo spedizione strage studio tentativo test verifica viaggio violenza visita volo
  subire: abuso aggressione ammonizione assedi attacco aumento calo cambiamento condanna conversione danno
    estensione furto infortunio intervento lesione miglioria modifica mutamente naufrage operazione perdita
    riassestamento sconfitta trasformazione trauma variazione violenza
  commettere: abuso adulterio assassinio atrocità atto crimine delitto errore fallo frode furto genocidio
    illecito imprudenza infrazione ingiustizia irregolarità omicidio peccato rapina reato sbaglio strage
    suicidio tortura truffa violazione violenza
  condurre: analisi attacco attività azione battaglia campagna censimento consultazione esperimento inchiesta
    indagine lotta operazione ricerca sondaggio sperimentazione studio test trattativa vita
  tenere: atteggiamento comizio comportamento concerto condotta conferenza discorso lezione riunione seminario
  eseguire: analisi autopsia calcolo controllo esame esperimento intervento lavoro manovra misurazione
    movimento operazione perquisizione prova ricerca test trapianto verifica
  esercitare: attività attrazione azione controllo funzione influenza influsso potere pressione
  provare: attrazione dolore emozione gioia invidia odio paura piacere rimorso sensazione sentimento simpatia
    vergogna
  giocare/ricoprire/rivestire: ruolo
  disputare: gara incontro match partita
  porre: domanda quesito
  prestare: aiuto ascolto assistenza attenzione giuramento servizio soccorso
  correre: pericolo rischio
  realizzare: adeguamento ampliamento analisi incontro indagine intervento intervista progresso ricerca
    riduzione scambio sforzo studio trasferimento valutazione vincita
  presentare: denuncia dimissione domanda richiesta ricorso
  nutrire: ammirazione dubbio fiducia odio simpatia sospetto speranza stima timore
  rivolgere: accusa appello critica domanda invito ringraziamento saluto
  lanciare: accusa appello attacco occhiata offensiva sfida
  sostenere: colloquio esame
  operare: discriminazione distinzione forzatura raffronto recepimento scelta
  rendere: dichiarazione omaggio testimonianza visita
  emettere: sentenza verdetto
  pronunciare: discorso
  rilasciare: dichiarazione intervista
  sferrare: attacco calcio colpo offensiva pugno
  assumere: decisione
  riscuotere: successo
  stringere: accordo alleanza patto
  trarre: beneficio conclusione ispirazione vantaggio
  sporgere: denuncia querela reclamo
  apportare: adeguamento correzione modifica taglio
  avanzare: ipotesi proposta richiesta
  muovere: accusa critica obiezione
  intrattenere: rapporto relazione scambio
  fornire: chiarimente disamina finanziamento giustificazione parere precisazione rassicurazione
  ricevere: assicurazione cofinanziamento insegnamento
  perpetrare: atto frode
  rivestere: importanza ruolo
  corrare: rischio
  nutro: dubbio
  rivolgo/lancio: appello
pairs:
  fare: abbonamento abuso affare aggiornamento aggiunta alleanza amicizia aperitivo appunto assenza atterraggio
    attività auspicio azione backup beneficenza bilancio biopsia bonifico boot break bucato caduta cambio
    campagna carità carriera causa cavolata cazzata cena chiacchiera citazione colazione colloquio compito
    compromesso comunicazione concerto concorso conferenza confidenza confusione conoscenza conquista
    consegna contratto corso cortesia cura deduzione deviazione dibattito dieta digiuno dimostrazione
    dispetto dono doppietta dormita download eccezione ecografia elemosina elogio emendamento entrata
    esibizione fallo favore festa figuraccia foto fotografia gara gavetta ginnastica gol guadagno guardia
    immersione impresa incidente inciuco incontro iniezione installazione inversione iscrizione lettura
    lezione litigata manifestazione manutenzione marketing merenda miracolo misurazione multa pace parata
    parcheggio partita passaggio passo pasticcio pasto paternale peccato penitenza pensiero percorso piano
    pisolino politica pranzo pratica predica preparativo presentazione prestito processo produzione progetto
    programma promozione provino pulizia puntura raccolta racconto radiografia rapporto reato recensione
    registrazione relazione resoconto respiro riassunto ricatto riforma rimprovero ringraziamento rinuncia
    riparazione ripasso riposo ripresa risoluzione ritardo scalo scansione scatto scenata scenetta sciocchezza
    sconto scusa servizio sesso sgambetto shopping simulazione sintesi smorfia sonno sorpasso sospiro
    sostituzione spedizione spettacolo sport spuntino stage starnuto strage straordinario stupidaggine
    taglio terapia tifo tiro tirocinio torto tour tournée traduzione tragitto trasferimento trasloco trattamento
    turno uscita vaccinazione violenza volo volontariato voto
  avere: abitudine accesso affetto allergia allucinazione ammirazione amore ansia appoggio apprezzamento
    approccio approvazione appuntamento aspettativa aspirazione assistenza attacco attenzione aumento
    autorità autorizzazione beneficio calo cambiamento cancro carriera colpa compassione competenza compito
    concezione conducibilità conferma confidenza conforto consenso consistenza continuità contrapposizione
    controllo copertura coraggio coscienza crescita crisi cura curiosità danno delega diffusione dignità
    dimestichezza disomia disturbo diverbio dolore dovere durata efficacia emorragia emozione equilibrio
    esitazione esito evoluzione facoltà fama fame familiarità febbre fede fondatezza forza frattura fretta
    garanzia gastrita giurisdizione ictus identità impegno importanza incarico incubo infezione infortunio
    iniziativa integrità intuizione lesione libertà lite malattia mandato memoria merito meschinità motivazione
    nausea nostalgia notorietà obbligazione obiettivo occasione odio opportunità orientamento parere passione
    pazienza percezione permesso perplessità pietà possibilità potenza potenziale potenzialità potere
    predisposizione preferenza pregio pregiudizio preoccupazione presentimento prestazione pretesa privilegio
    problema progetto propensione prospettiva raffreddore reputazione ricaduta ricordo riflettanza riguardo
    rilevanza rimorso rimpianto ripensamento riscontro riserva risonanza rispetto risultato risvolto ritardo
    scopo scrupolo sentimento sete sfrontatezza sicurezza significato simpatia sintomo soddisfazione sogno
    solubilità sonno sostegno stima stoltezza strategia svantaggio sviluppo talento telefonata terrore
    tosse tradizione trisomia tumore ulcera valore vantaggio vergogna vincolo visibilità visione vizio
    volontà
  dare: addio allarme appuntamento ascolto assicurazione attuazione avviso battaglia benvenuto botta caccia
    colpo concerto controllata direttiva disposizione esame festa garanzia giustificazione informazione
    letta lettura lezione mandato motivazione notizia nullaosta opinione permesso preferenza prova pulita
    reazione ripassata rispetto saluto segnale servizio sistemata soccorso spettacolo voto
  prendere: abitudine appuntamento appunto botta colpo confidenza congedo conoscenza coscienza cotta fregatura
    infezione influenza ispirazione lezione malattia nota paura posizione raffreddore responsabilità rincorsa
    riposo rischio rivincita sbandata sbronza schiaffo slancio vacanza visione vizio
  effettuare: accesso allenamento autorizzazione backup bonifico cambio diagnosi dottorato download fermata
    iscrizione login missione misura opera ordine passaggio processo pulizia restauro rimborso ripresa
    scansione servizio sorpasso spedizione taglio tiro
  svolgere: allenamento campagna considerazione corso elezione esame esequie esercizio incarico intervento
    lezione manifestazione mestiere opera percorso procedura professione prova relazione riflessione riunione
    stage tirocinio verifica
  compiere: ascensione dovere esplorazione lavoro miracolo pellegrinaggio percorso prodezza rito servizio
    traversata
  subire: alterazione amputazione arresto assedio bombardamento censura colpo condizionamento conseguenza
    contraccolpo controllo critica crollo discriminazione effetto evoluzione fallo fascino ferita frattura
    gol incidente incremento influenza ingiustizia interrogatorio interruzione invasione maltrattamento
    minaccia molestia mutamento offesa penalizzazione perquisizione persecuzione pressione processo punizione
    rallentamento rapina restauro rete ricatto riduzione ristrutturazione ritardo rotta sanzione sorte
    squalifica stupro taglio tiro torto tortura trapianto trattamento truffa umiliazione
  commettere: leggerezza sciocchezza scorrettezza
  condurre: dialogo dibattito discussione esistenza gara guerra interrogatorio intervista lavoro missione
    negoziato offensiva opera politica processo scavo spedizione strategia verifica
  tenere: assemblea congresso consultazione convegno corso elezione incontro intervento omelia orazione
    relazione seduta spettacolo summit udienza
  eseguire: accesso aggiornamento arresto backup biopsia compito danza ecografia esercizio iniezione installazione
    manutenzione pagamento prelievo restauro riparazione salto scansione sequestro
  ricevere: accoglienza aiuto ammonizione applauso appoggio approvazione assistenza attenzione autorizzazione
    avviso battesimo benedizione beneficio chiamata colpo complimento condanna conferma consenso consiglio
    contestazione critica cura denuncia educazione elogio finanziamento formazione fornitura impulso incarico
    insulto invito istruzione maledizione minaccia nomina nomination notifica offerta ordine pagamento
    proposta richiesta riconoscimento risarcimento risposta segnalazione sostegno sovvenzione telefonata
    trattamento visita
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
  realizzare: aumento cambio coordinamento decentramento doppietta esperimento evoluzione gestione gol
    guadagno impresa inchiesta iniziativa integrazione investimento lavoro pianificazione profitto progetto
    rappresentazione restauro riforma ripresa rivoluzione sintesi snellimento sondaggio sviluppo svolta
    tripletta vendita
  presentare: accusa analogia anomalia candidatura caratteristica complessità congratulazione critica
    difetto differenza difficoltà interrogazione istanza lacuna lesione offerta omaggio particolarità
    problema proposta querela reclamo rischio scusa sintomo somiglianza suggerimento vantaggio
  soffrire: allergia ansia asma attacco crisi depressione devastazione diabete disturbo dolore emicrania
    epilessia fame insonnia ipertensione malattia patologia problema sete sindrome solitudine vertigine
  nutrire: affetto ambizione amore interesse passione rancore rispetto sentimento
  rivolgere: attenzione augurio congratulazione insulto interrogazione offerta pensiero plauso preghiera
    richiesta sguardo
  lanciare: allarme avvertimento calunnia diffamazione grido invito messaggio minaccia monito proposta
    provocazione richiesta segnale sguardo ultimatum urlo
  sostenere: allenamento combattimento concorso costo onere prova provino sforzo spesa test visita
  operare: atto cambiamento confronto controllo decisione riduzione selezione sintesi taglio trasformazione
    tutela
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
  godere: appoggio autonomia consenso diritto fama fiducia immunità libertà popolarità prestigio privilegio
    protezione reputazione salute sostegno stima vantaggio
  assumere: atteggiamento comportamento impegno iniziativa posizione provvedimento responsabilità
  ricoprire: carica funzione incarico
  rivestire: carica funzione importanza interesse
  riscuotere: apprezzamento consenso
  stringere: amicizia
  trarre: giovamento insegnamento profitto
  possedere: capacità caratteristica competenza conducibilità conoscenza potere proprietà qualità reattività
    talento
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
  registrare: aggravamento aumento calo contrazione crescita diminuzione evoluzione flessione incremento
    miglioramento perdita progresso regresso successo vittoria
  ottenere: successo vittoria
  conseguire: risultato successo vittoria
  impartire: benedizione istruzione lezione ordine
  accusare: dolore malore ritardo sintomo stanchezza
  combattere: battaglia guerra
  vivere: avventura crisi emozione esperienza vita
  scattare: foto fotografia
  scontare: condanna pena
  attuare: accorgimento ampliamento coordinamento delocalizzazione lotta omicidio prevenzione revisione
    ristrutturazione trasferimento
  porgere: benvenuto congratulazione ringraziamente
  intentare: causa
  patire: tragedia
sometimes:
  fare: aborto addestramento affronto ammissione anestesia apprendistato apprezzamento approfondimento
    arresto assalto assemblea atto autopsia ballo balzo bevuta bingo blitz canto cavalcata celebrazione
    cerimonia chemioterapia classificazione collaudo comizio commercio comparazione concorrenza congettura
    congresso consultazione consumo conteggio convegno crociera cross danno danza dialogo direttiva discesa
    discriminazione disinformazione economia esercitazione esplorazione esposizione evento fisioterapia
    formazione funzione giochino gioco graduatoria idea illusione impegno inchino incursione informazione
    interpretazione interrogatorio interrogazione introduzione istanza lancio mangiata marcia massacro
    mediazione meditazione missione monitoraggio morale nomina omaggio opera ostruzionismo panoramica
    pareggio partenariato performance pianto polemica prestazione prevenzione prodezza provocazione punizione
    raffronto raid rappresentazione restauro rete riabilitazione richiamo ricognizione ricostruzione rifornimento
    rilevazione rilievo rimostranza riscontro riserva ritiro rito ritocco rivoluzione rotta salita scalata
    scavo seminario sequestro sfilata sfoggio sgarbo sperimentazione spostamento transazione trapianto
    trasferta trasfusione trattativa traversata urlo utilizzo vendita vertice votazione
  avere: abilità aborto affare affinità aggiornamento amicizia andamento anticipazione antipatia applicazione
    argomentazione ascendente assonanza attinenza attitudine attività attrazione autonomia avventura avversione
    battibecco bontà carenza carica cedimento collaborazione collasso comando commento comunicazione concentrazione
    concetto condotta conflitto confronto considerazione contrasto contributo convenienza coordinamento
    correlazione crollo cultura declino decorso deficit definizione delusione denuncia devozione dialogo
    difesa dimostrazione dipendenza direzione disponibilità disposizione disprezzo dissidio divergenza
    domanda dominio eco emissione espansione espressione finalità flessione flirt fobia fondamento formazione
    frequenza gestione gravidanza guasto guida illuminazione illusione impiego inattivazione incentivo
    incertezza incidenza inclinazione incremento indennizzo indicazione inondazione intento interazione
    invidia ispirazione litigio mania miglioramento mira monopolio obiezione operazione ordine orrore
    osservazione ossessione pace parero parto patologia pausa peggioramento pendenza piano politica polmonite
    popolarità portata posizione possesso predilezione prestigio produzione progresso promessa promozione
    proposito proposta raddoppio ragion rancore record requisito residenza richiesta riduzione riferimento
    rigore rilievo rimostranza ripartizione riproduzione risparmio risposta ritorno rivelazione sapore
    scambio scusa segnalazione seguito sentore sesso sfida sindrome situazione solidarietà somiglianza
    sorpresa sovvenzione spesa spiegazione status supremazia sussidio svolgimento teoria trasferimento
    trauma uscita utilizzo valenza valutazione vocazione
  dare: accelerata accoglienza adesione applicazione assoluzione bastonata ceffone collaborazione coltellata
    comando conforto coordinamento delucidazione disponibilità gomitata incoraggiamento omaggio ospitalità
    pacca pedata preavviso protezione pugnalata ragguaglio rappresentazione rassicurazione resoconto riscontro
    sberla sbirciata scorsa sepoltura sforbiciata smentita soluzione spintone sterzata stima strattone
    stretta taglio testata
  prendere: cautela commiato contromisura cura deliberazione determinazione respiro riferimento riflessione
    risoluzione sbaglio scelta vendetta
  effettuare: acquisizione assunzione attività atto autopsia azione biopsia blitz bonifica campionamento
    censimento cessione collaudo collegamento comunicazione conteggio conversione correzione demolizione
    denuncia deposito dichiarazione discesa donazione ecografia escursione esercitazione esplorazione
    estrazione giro incursione iniezione intercettazione movimento nomina notifica pattugliamento percorso
    perlustrazione raccolta recupero rifornimento salto scambio screening simulazione sperimentazione
    spesa spostamento tentativo terapia traversata vaccinazione variazione votazione
  svolgere: apprendistato approfondimento colloquio consultazione dibattito discussione esperimento gp
    incontro ispezione mantenimento mediazione ministero monitoraggio osservazione parte politica pratica
    sondaggio sopralluogo sperimentazione test trattativa valutazione vigilanza volontariato
  compiere: acquisto assalto assassinio attività balzo blitz cammino campionato conquista controllo eccidio
    escursione evoluzione investimento ispezione mossa peccato perquisizione raid razzia ricognizione
    riflessione rilevazione rotazione sabotaggio saccheggio salvataggio scoperta sopralluogo tragitto
    truffa valutazione violazione
  subire: accelerazione affronto agguato ampliamento angheria assalto attentato batosta confisca contrazione
    danneggiamento declino deformazione deterioramento devastazione diminuzione disfatta distruzione dominazione
    espulsione estorsione flessione influsso insulto intimidazione limitazione metamorfosi modificazione
    occupazione oltraggio oppressione peggioramento pestaggio repressione restrizione retrocessione revisione
    ridimensionamento rifacimento rimaneggiamento saccheggio sequestro shock sopruso sospensione svalutazione
    tracollo vessazione
  commettere: aggressione attentato azione eccidio estorsione follia gaffe gesto ingenuità massacro misfatto
    omissione plagio rapimento sacrilegio sopruso stupro torto tradimento
  condurre: accertamento assalto assedio colloquio controllo crociata esame esplorazione guerriglia incursione
    ispezione monitoraggio negoziazione opposizione osservazione protesta prova raid reazione riflessione
    simulazione valutazione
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
  esercitare: capacità comando commercio dovere egemonia facoltà giurisdizione negoziato opzione predominio
    repressione resistenza responsabilità sorveglianza supremazia tutela
  provare: amarezza angoscia ansia antipatia avversione curiosità delusione dispiacere disprezzo felicità
    frustrazione gratitudine male orrore passione rammarico repulsione ribrezzo rimpianto risentimento
    rispetto stima tenerezza terrore timore
  nutrire: aspettativa avversione desiderio diffidenza disprezzo illusione ostilità perplessità preoccupazione
    risentimento riserva
  porre: cura obiezione resistenza richiesta sfida veto
  prestare: appoggio attività consulenza garanzia lavoro obbedienza sostegno supporto testimonianza
  realizzare: acquisto apertura attività azione campagna canestro modifica operazione rete risparmio scavo
    sorpasso sperimentazione test trasformazione
  presentare: affinità appello carattere carenza comunicazione conclusione dichiarazione differenziazione
    disturbo effetto esposto incertezza inerzia interesse lucentezza metameria mozione obiezione opposizione
    parere petizione qualità raccomandazione resoconto rinuncia variazione varietà
  rivolgere: complimento considerazione elogio esortazione interesse minaccia monito offesa quesito raccomandazione
    rimprovero supplica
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
  prere/prendiamo/prendo: atto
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
  provocherebbe: aumento
  determinare: riduzione
  imprimere: svolta
  affidare: compito
  lasciare: possibilità
  garantire: accesso diritto
classes:
  action: abbandono abbattimento abolizione accorgimento adempimento adozione affidamento aggiunta alimentazione
    allevamento amministrazione applicazione apporto archiviazione arresto ascolto assegnazione assunzione
    astensione attività atto attribuzione attuazione avventura avviamento avvio azione bando blocco bonifica
    boot caccia campagna cancellazione carriera cattura censura cessazione chiusura collocazione coltivazione
    coltura comitatologia commercializzazione compimento completamento comportamento composizione condotta
    conduzione congelamento conseguimento conservazione consumo contenimento continuazione contributo
    coordinamento correzione costruzione creazione deferimento delimitazione demolizione depurazione detenzione
    devoluzione diffusione dimissione disarmo discarico distillazione distribuzione divulgazione elaborazione
    eliminazione emanazione emissione esclusione esecuzione esercizio esordio esposizione espulsione estradizione
    estrazione etichettatura evacuazione fabbricazione faccenda fatica firma fissazione fondazione funzionamento
    gestione guida ideazione illuminazione imballaggio immissione impiego imposizione impresa incarcerazione
    incenerimento ingestione iniziativa insediamento inserimento installazione instaurazione interruzione
    intervento introduzione invenzione invio iscrizione iter lancio lavaggio lavorazione lavoro liberazione
    licenziamenti licenziamento limitazione mainstreaming manipolazione manovra mantenimento manutenzione
    missione misura mobilitazione montaggio mossa nomina occupazione operato operazione organizzazione
    ormeggio osservanza ottenimento parcheggio partizione pausa permanenza perseguimento pesca pianificazione
    politica prassi pratica precauzione preparativo preparazione prepensionamento presa preservazione
    presidio prestazione procedimento procedura produzione progettazione programmazione promozione proroga
    prosecuzione proseguimento prosieguo provvedimento pubblicazione pulizia raccolta raggiungimento realizzazione
    recepimento redazione regia registrazione regolamentazione regolazione reimpiego respirazione restrizione
    riammissione riapertura riciclaggio ricostituzione ricostruzione ridistribuzione rilascio rimboschimento
    rimozione rinuncia rinvio riparazione ripartizione ripristino riproduzione riscaldamento ritrovamento
    riutilizzo rottamazione sacrificio scarico scoperta scrittura selezione sepoltura sequestro sforzo
    sfruttamento sgombero smaltimento smantellamento smontaggio soggiorno sollevamento soppressione sopravvivenza
    sospensione sosta sostituzione spoglio spreco stesura stoccaggio stop successione successo suddivisione
    superamento sussistenza svolgimento tentativo traduzione trasmissione turno uso utilizzazione utilizzo
    vacanza valorizzazione varo volontariato
  motion: accesso affluenza afflusso allontanamento alzata andata apparizione applausi applauso approdo
    arrivo ascesa atterraggio attraversamento avvicinamento ballo caduta cammino cenno circolazione comparsa
    contropiede corsa cross danza discesa emigrazione entrata fiato finta flusso fuga gesto giro gol immigrazione
    ingresso marcia migrazione moto movimento navigazione oscillazione pallonetto parata partenza passaggio
    passeggiata passo pellegrinaggio penetrazione percorrenza percorso processione respinta respiro rientro
    ritiro ritorno rotazione rullaggio salita salto sbarco scalo sguardo soffio spedizione spinta spostamento
    tiro tour traffico tragitto traiettoria transito trasferimento trasferta trasporto uscita viaggio
    vibrazione visita volo
  speech: accenno accettazione accusa addio affermazione allarme allerta ammissione ammonizione annuncio
    appello approvazione argomentazione argomento assenso augurio auspicio autorizzazione avviso battuta
    benedizione benvenuto candidatura canto certificazione chiamata chiarimente chiarimento citazione
    comando commento complimento comunicazione condanna condoglianza conferma confessione congratulazione
    consenso contestazione convocazione critica definizione denuncia descrizione dichiarazione discorso
    discussione divieto domanda elogio espressione formulazione giuramento giustificazione grazie illustrazione
    incoraggiamento indicazione informazione insistenza interrogativo interrogazione interrogazioni interrogo
    intervista invito istanza lettura lode lodo menzione messaggio monito mozione negazione notifica notizia
    obiezione offerta omaggio ordine osservazione parere parero permesso petizione plauso precisazione
    preghiera premessa prescrizione presentazione promessa pronuncia propaganda proposta protesta pubblicità
    quesito raccomandazione racconto rassegna ratifica reclamo rendiconto replica resoconto richiamo richiesta
    riconoscimento ricorso riferimento rifiuto ringraziamente ringraziamento risposta rivelazione rivendicazione
    saluto scusa segnalazione segnale sentenza spiegazione suggerimento telefonata testimonianza trattazione
    verdetto veto
  study: accertamento analisi apprendimento approfondimento approssimazione audit avvistamento calcolo
    censimento check classificazione confronto constatazione controllo dimostrazione distinzione esame
    esperimento identificazione inchiesta indagine individuazione intercettazione inventario ispezione
    istruttoria misurazione monitoraggio paragone perizia ponderazione prova raffronto revisione ricerca
    ricognizione riesame rilevazione riscontro sintesi sondaggio sorveglianza sperimentazione spettroscopia
    stima studio supervisione test vaglio valutazione verifica vigilanza
  meeting: appuntamento audizione ballottaggio battesimo beatificazione campionato carnevale cerimonia
    colloquio competizione concertazione concerto conciliazione concorso conferenza congresso consultazione
    contraddittorio contrattazione dialogo dibattito elezione evento festa festival fiera finale forum
    funerale gara gioco inaugurazione incontro investitura manifestazione maratona matrimonio messa mondiale
    mostra negoziato palio pareggio partita plebiscito plenaria pranzo referendum riconciliazione rito
    riunione seduta semifinale seminario sessione spettacolo sport staffetta tornata torneo trattativa
    tregua udienza vertice votazione voto
  conflict: aggressione assedio attacco attentato battaglia boicottaggio bombardamento collisione colpo
    concorrenza conflitto conquista contenzioso controversia disputa distruzione embargo golpe guerra
    guerriglia incursione ingerenza interferenza intimidazione invasione lotta massacro minaccia offensiva
    opposizione persecuzione polemica pressione pugno punizione repressione resa resistenza riconquista
    rimonta rivolta rivoluzione sanzione sciopero sconfitta scontro sfida sterminio trionfo uccisione
    vittoria
  offence: abuso assassinio atrocità autoreta clientelismo contraffazione corruzione criminalità crimine
    delinquenza delitto discriminazione dispetto dumping errore evasione fallo falsificazione frode fuorigioco
    furto genocidio illecito illegalità inadempienza infrazione ingiustizia ingiustizie irregolarità negligenza
    nepotismo offesa olocausto omicidio omissione peccato rapimento reato saccheggio sbaglio suicidio
    terrorismo torto tortura vessazione violazione violenza
  care: accoglienza accompagnamento addestramento aiuto appoggio asilo assistenza ausilio consiglio consulenza
    copertura cura dieta difesa educazione favore formazione garanzia impulso incentivazione incentivo
    insegnamento istruzione lezione mediazione prevenzione protezione reinserimento rimedio salvaguardia
    salvataggio sensibilizzazione servizio soccorso sostegno stimolo supporto trapianto trattamento tutela
    vaccinazione
  transaction: accordo acquisizione acquisto affare affitto anticipo appalto approvvigionamento assicurazione
    cessione cofinanziamento commercio commessa compensazione compromesso concessione consegna contratto
    convenzione donazione erogazione esborso esportazione finanziamento fornitura guadagno importazione
    indennizzo intesa investimento locazione multa noleggio pagamento patto prestito profitto regalo restituzione
    retribuzione rifornimento rimborso risarcimento risparmio scambio sconto sgravio sovvenzione speculazione
    spesa stanziamento sussidio tariffazione tassazione transazione vendita versamento vincita
  change: accelerazione accentramento accrescimento adattamento adeguamento aggiornamento aggravamento
    aggregazione allargamento allungamento ammodernamento ampliamento andamento apertura armonizzazione
    arricchimento assimilazione aumento avanzamento avvento banalizzazione boom calo cambiamento cambio
    combustione comunitarizzazione confluenza consolidamento contrazione convergenza conversione crescita
    crollo decadimento decentramento declino democratizzazione deregolamentazione deriva desertificazione
    deterioramento deviazione differenziazione diminuzione disgregazione disintegrazione dispersione distacco
    diversificazione divisione ebollizione erosione espansione esplosione estensione estinzione evoluzione
    frammentazione fusione globalizzazione idrolisi inasprimento inclusione incremento indebolimento inizio
    innalzamento innovazione integrazione intensificazione invecchiamento inversione liberalizzazione
    miglioramento miglioria modernizzazione modifica moltiplicazione mondializzazione mutamente mutamento
    nascita normalizzazione ossidazione ottimizzazione peggioramento perfezionamento potenziamento privatizzazione
    processo progresso proliferazione qualificazione raddoppio rafforzamento raffreddamento ravvicinamento
    razionalizzazione recupero regionalizzazione regressione regresso rialzo riassetto riavvicinamento
    ribasso riconversione riduzione riequilibrio riforma rilancio rinascita rinazionalizzazione rinnovamento
    rinnovo riorganizzazione ripresa riqualificazione risanamento ristrutturazione riunificazione rivalutazione
    rivitalizzazione rottura scioglimento scomparsa segmentazione semplificazione separazione snellimento
    specializzazione stabilizzazione sviluppo svolta taglio transizione trasformazione unificazione urbanizzazione
    variazione
  harm: aborto affondamento alluvione anomalia avvelenamento calamità carenza catastrofe cedimento contagio
    contaminazione contraccolpo crisi danno decesso deficienza deficit degrado devastazione difetto difficoltà
    disagio disastro disavanzi disavanzo disfunzione disgrazia disoccupazione disordine distorsione dolore
    dramma ebola emarginazione emergenza epidemia epizoozia equivoco esilio falla fallimento fame febbre
    frattura guasto handicap impedimento imprecisione incendio incidente indigenza infezione inondazione
    inquinamento insidia insufficienza isolamento lacuna lacuno malattia male malintesi mancanza miseria
    monosomia morte naufragio ostacolo patologia perdita pericolo perturbazione peste piaga povertà problem
    problema problematica recessione rischio ritardo scacco scandale scandalo scarsità schiavitù sciagura
    scrapia siccità sindrome sintomo sofferenza spaccatura squilibrio svantaggio sventura tossicodipendenza
    tragedia tumore ulcera vizio
  feeling: affetto agitazione ambizione ammirazione amore angoscia ansia apprensione apprezzamento aspirazione
    attaccamento benessere bisogno compiacimento curiosità delusione desidere desiderio desolazione diffidenza
    disinteresse disperazione ebbrezza emozione entusiasmo esaltazione esigenza fastidio fervore fiducia
    frustrazione furia gioia gratitudine gusto imbarazzo indifferenza indignazione inquietudine insicurezza
    insoddisfazione interesse intolleranza irritazione lutto malcontento odio orgoglio orrore ostilità
    ottimismo panico passione paura pena piacere preoccupazione rabbia rammarico razzismo riconoscenza
    rispetto scrupolo sensazione sentimento serenità sfiducia sgomento simpatia slancio soddisfazione
    solidarietà sorpresa speranza tensione tentazione timore vergogna voglia xenofobia
  thought: acquiescenza approccio aspettativa atteggiamento attenzione attesa certezza cognizione comprensione
    concentrazione concetto concezione conclusione confusione conoscenza consapevolezza considerazione
    convinzione coscienza credenza credo decisione delibera deliberazione dilemma dissenso dubbio esitazione
    esperienza fantasia fede finalità giudizio idea ignoranza illusione immaginazione impressione incertezza
    indugio intento intenzione interpretazione ipotesi ispirazione memoria motivazione motivo nozione
    obbiettivo obiettivo opinione orientamento pensiero percezione perplessità piano preferenza pregiudizio
    pretesa previsione progetto programma proposito prospettiva ragionamento ragione ricordo riflessione
    ripensamento riserva scelta scetticismo scopo sogno soluzione sospetto strategia tattica teoria tesi
    veduta visione volontà
  power: appannaggio autodeterminazione autonomia beneficio capacità chance cittadinanza colpa competenza
    compito corresponsabilità debito delega deroga diritto discrezionalità dominazione dominio dovere
    esenzione fabbisogno facoltà giurisdizione immunità impegno impossibilità impotenza incapacità incarico
    indipendenza leadership legittimazione libertà licenza mandato mansione merito monopole monopolio
    necessità obbligo occasione onere opportunità opzione possesso possibilità potenziale potenzialità
    potere precedenza predominio prerogativa primato priorità privilegio probabilità responsabilità sovranità
    vantaggio vincolo
  relation: adesione alleanza amicizia appartenenza armonia assenza coesione coincidenza coinvolgimento
    collaborazione collegamento compatibilità complementarità complicità concomitanza conformità connessione
    conseguenza contatto contraddizione contrapposizione contrasto contropartita convivenza cooperazione
    corrispondenza differenza dipendenza disaccordo diseguaglianza disparità disuguaglianza divario divergenza
    effetto eguaglianza equilibrio esito funzione gemellaggio impatto implicazione incidenza incompatibilità
    incongruenza influenza influsso interazione interdipendenza legame lontananza maternità nesso pace
    parità partecipazione partenariato partnership presenza prevalenza prossimità rapporto rappresentanza
    reazione relazione ricaduta ripercussione risonanza risultato risvolto ruolo sinergia sintonia sottorappresentazione
    sovrapposizione sperequazione superiorità uguaglianza vicinanza
  quality: abitudine accuratezza affidabilità ambiguità ammissibilità anzianità bellezza brevità carattere
    caratteristica carità cautela celerità chiarezza coerenza competitività complessità completezza consistenza
    continuità convenienza coraggio cortesia costanza creatività credibilità debolezza dedizione determinazione
    dignità dinamismo disponibilità diversità eccellenza efficacia efficienza egoismo enfasi equità esattezza
    esiguità facilità fama fattibilità fedeltà fermezza flessibilità fortuna forza fragilità franchezza
    fretta funzionalità generosità gravità grazia importanza inadeguatezza incoerenza incolumità incompetenza
    inefficienza inerzia instabilità integrità intelletto intelligenza intensità intransigenza ipocrisia
    irresponsabilità legittimità lentezza maturità mobilità moderazione modestia notorietà onore pazienza
    peculiarità perfezione pertinenza peso portata potenza praticabilità precisione pregio prestigio produttività
    professionalità prosperità prudenza purezza qualità rapidità rappresentatività razionalità realismo
    redditività regolarità rendimento reputazione ricchezza rigore rilevanza rilievo risalto riservatezza
    risolutezza saggezza salute semplicità sensibilità serietà severità sicurezza significato sincerità
    sostenibilità specificità stabilità talento tempestività tenacia tendenza tolleranza trascuratezza
    trasparenza umiltà uniformità urgenza utilità valenza validità valor valore veridicità vigore virtù
    visibilità vitalità vocazione volatilità zelo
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
event_nouns: abdicazione abilità abrogazione accumulo adorazione affollamento aggressività agguato agonia
  allattamento allegria allestimento amarezza amnesia anemia anestesia annessione annullamento anoressia
  anticipazione apatia arrampicata arroganza artrite assoluzione assorbimento astinenza attivazione avanzata
  avversione bestemmia bocciatura bontà bronchite bugia calunnia capitolazione castigo cattiveria celebrazione
  chemioterapia collasso collaudo collera colonizzazione coma commemorazione commozione comparazione compilazione
  complicazione complotto concepimento condivisione confisca congiura consacrazione consolazione conteggio
  convalescenza corteggiamento cottura crociata crudeltà decadenza decollo delirio demenza deportazione
  destituzione devozione diffamazione digestione dimagrimento dimenticanza disapprovazione dispiacere
  disprezzo distrazione divertimento divorzio dolcezza duello eccitazione emancipazione epatite eruzione
  esagerazione esaurimento esclamazione esercitazione esonero estorsione euforia fecondazione felicità
  ferimento festeggiamento fidanzamento fioritura fobia follia frenata frequentazione fucilazione gradimento
  guarigione imbarco imitazione impazienza implementazione inchino inclinazione incomprensione incoronazione
  indecisione infelicità infiammazione infiltrazione inganno innamoramento inseguimento insofferenza insuccesso
  insurrezione intossicazione investigazione invocazione ira lamentela lamento lealtà legalizzazione leucemia
  liquidazione litigio malessere malinconia malinteso maturazione menzogna meraviglia mutazione narrazione
  negoziazione nervosismo noia obbedienza obesità onestà oppressione ossessione paralisi parto pazzia
  pentimento perdono persuasione pessimismo pestaggio pianto pigrizia polmonite predicazione premiazione
  presunzione prigionia privazione proclamazione proibizione proiezione raduno rappresaglia rassegnazione
  rassicurazione recita recitazione reclutamento redenzione revoca riabilitazione ribellione ricevimento
  ricovero ripetizione risalita riscatto risentimento rissa risveglio ritirata ritorsione rivalità sabotaggio
  scalata schizofrenia scomunica sconforto scoppio sdegno seduzione sfilata sfogo smarrimento smentita
  sollecitazione somministrazione sommossa sottomissione sottoscrizione sparatoria sparizione stress supplica
  svalutazione svenimento tenerezza timidezza tradimento trasfusione trasgressione turbamento vendetta
  vomito
other_nouns: bambina papà nonna zio zia cugino amica fidanzato signora re regina duca dottore impiegato
  musicista calciatore attaccante supermercato albergo pavimento piscina sedia letto divano armadio scatola
  valigia bicchiere tazza pentola padella forno coltello forchetta cucchiaio cellulare televisore cavo
  fucile pistola spada camicia gonna giacca quaderno album pianoforte chitarra pillola viso orecchio dente
  gamba ginocchio schiena pancia muscolo fegato rene vetro caffè tè frutta verdura mela burro torta gatto
  maiale topo secondo centimetro grammo roba nuvola
