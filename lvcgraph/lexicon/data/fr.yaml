# Model-labelled: written from knowledge of the language, without consulting any corpus.
# docs/lexicon.md explains each key.
light_verbs: faire avoir prendre effectuer subir mener donner réaliser présenter jouer disputer recevoir
  commettre exercer porter apporter tenir poser rendre procéder pratiquer accomplir souffrir atteindre
  connaître éprouver ressentir lancer livrer prononcer émettre formuler conduire suivre passer dresser
  adresser accorder prêter courir essuyer opérer posséder remplir perpétrer bénéficier jouir entretenir
  remporter administrer exécuter pousser encourir
usually:
  faire: achat acquisition adieu allusion analyse annonce apologie apparition arbitrage arrestation ascension
    aveu balade bilan blague bêtise calcul campagne cauchemar choix chute commentaire comparaison compliment
    concession confidence conférence constat constatation contrôle crise critique demande descente description
    discours discussion distinction don début déclaration découverte démarche démonstration dépense déplacement
    dépression détour effort enquête entrée erreur escale essai estimation examen excursion excuse exercice
    exposé expérience falsification faute gaffe geste grève halte hypothèse incursion infarctus injection
    intervention intrusion investissement larcin louange malaise mention modification mouvement observation
    offre opération paiement parcours pari passage pause prière progrès promenade promesse proposition
    prélèvement présentation prévision pèlerinage randonnée recherche recommandation remarque rencontre
    reproche requête retour réapparition réflexion révélation rêve sacrifice saut serment sieste sondage
    sourire stage suggestion séjour tentative test tournée tractation trajet travail traversée usage versement
    visite vote voyage vérification vœu éloge étude évaluation
  avoir: accident admiration allergie altercation ambition attitude besoin but cancer capacité caractéristique
    comportement conséquence contact conversation conviction courage crainte crise difficulté discussion
    douleur doute désir effet entretien entrevue envie espoir espérance fièvre fracture gentillesse habitude
    impact impression incidence infection influence inhibition intention liaison maladie malaise objectif
    objection odeur opinion particularité peur problème propriété préférence regret relation rencontre
    responsabilité ressenti retombée réaction répercussion réputation rôle saignement saveur sensation
    sentiment soupçon souvenir succès symptôme talent tendance trouble volonté
  prendre: bain congé disposition douche décision engagement initiative mesure pause précaution repos
    revanche risque résolution sanction vacance vacances
  effectuer: achat analyse attaque atterrissage bilan bombardement calcul carrière changement choix comparaison
    contrôle demande distribution dosage démarche dépense déplacement enquête essai examen expérience
    fouille injection inspection intervention intégration investissement manœuvre mesure mission modification
    mouvement observation opération paiement parcours passage patrouille payement perquisition pondération
    prestation prélèvement radiothérapie raid recensement recherche remplacement retour retrait réglage
    réparation saut soin sondage sortie stage suivi surveillance séjour test tir tournée trajet transaction
    transfert transposition travail traversée tâche vente versement virement visite vol voyage vérification
    étude évaluation
  subir: ablation agression amputation angioplastie assaut attaque atteinte blessure bombardement changement
    chirurgie choc contrôle discrimination dommage défaite dégât examen fracture greffe humiliation influence
    inondation interrogatoire intervention martyre modification opération perte pontage poursuite pression
    préjudice revers répercussion screening sévices test torture trachéotomie traitement transformation
    transplantation traumatisme viol violence échec
  mener: action activité analyse assaut attaque bataille campagne carrière combat consultation discussion
    enquête essai examen existence expédition expérience expérimentation fouille guerre inspection investigation
    lutte mission négociation offensive opération politique raid recherche réflexion test travail vie
    étude évaluation
  donner: accord assaut autorisation avis baiser concert conférence conseil consentement coup cours encouragement
    explication gifle instruction interview ordre représentation récital réponse
  réaliser: achat ajustement analyse ascension audit biopsie contrôle dosage enquête essai examen expertise
    exploit expérience forage fouille intervention investissement mesure opération performance progrès
    prouesse prélèvement recherche sauvegarde sauvetage sondage test transaction travail vente échange
    étude évaluation
  présenter: allergie anomalie caractéristique condoléance désavantage excuse fracture hypersensibilité
    infection insuffisance irrégularité lésion maladie particularité pathologie risque réaction saignement
    symptôme syndrome trouble
  jouer: match rôle
  disputer: combat compétition course demi-finale finale match partie rencontre tournoi épreuve
  recevoir: accueil aide approbation assentiment autorisation coup formation injection menace ordre paiement
    perfusion soin soutien traitement transfusion visite éducation
  commettre: abus acte agression assassinat atrocité attentat bévue cambriolage crime délit erreur escroquerie
    exaction faute fraude génocide homicide imprudence infraction irrégularité massacre meurtre méfait
    péché viol violation violence vol
  exercer: action activité autorité blocage contrôle discrimination domination fascination fonction influence
    pouvoir pression responsabilité surveillance
  porter: accusation assistance coup jugement secours
  apporter: aide appui assistance concours contribution précision réponse soutien
  tenir: allocution conférence discours propos réunion rôle séance
  poser/pose: question
  rendre: arrêt avis décision hommage jugement verdict visite
  procéder: investissement à+analyse à+arrestation à+contrôle à+examen à+perquisition à+vérification à+évaluation
  pratiquer: activité autopsie examen intervention opération
  accomplir: acte effort exploit mission progrès travail tâche
  souffrir: de+cancer de+dépression de+insuffisance de+maladie de+pathologie de+trouble
  atteindre: cancer insuffisance maladie
  connaître: augmentation croissance difficulté déclin développement essor succès échec évolution
  éprouver: besoin choc difficulté orgueil sentiment
  ressentir: besoin confiance douleur scrupule émotion
  lancer: appel avertissement
  livrer: bataille combat
  prononcer: allocution discours
  émettre: avis critique hypothèse recommandation souhait
  formuler: demande recommandation
  conduire: enquête essai recherche étude
  suivre: formation thérapie traitement
  passer: accord examen
  dresser: bilan constat
  prêter: serment
  courir: danger risque
  essuyer: défaite revers échec
  opérer: choix distinction décentralisation investissement miracle réduction
  perpétrer: assassinat attaque attentat crime massacre meurtre
  entretenir: rapport relation
  remporter: victoire
  pousser: cri hurlement soupir
  porte/prêt: attention
  joue: rôle
  consentir: effort
  revêtir: importance
pairs:
  faire: abandon accident accord accueil action adaptation ajustement allergie alliance amalgame aménagement
    appel application apprentissage approfondissement arrangement arrivée arrêt attaque attention atterrissage
    autocritique avancée baiser biopsie bise bond bénéfice cadeau caprice caresse caricature carrière
    changement chantage chasse citation classement collecte combat commande commerce communication compromis
    concert concertation concurrence confiance confusion connerie conquête conseil consultation correction
    cours course cure câlin deuil devoir diagnostic dialogue donation dosage débat décision dépistage
    dépôt développement emprunt engagement enregistrement entraînement esquisse exception exploit exportation
    expédition farce formation fouille fugue fête grimace guerre gymnastique historique hémorragie infection
    inscription inspection interprétation interview intégration inventaire irruption jugement lecture
    lessive lien livraison manœuvre marche mariage massage match menace mesure miracle mise montage naufrage
    nettoyage objection obstruction offrande opposition overdose pacte paix parallèle partage participation
    pas passe patrouille percée performance perfusion perquisition perte placement plaisanterie plan plongeon
    plongée portrait pression prestation procès profit projet promotion pronostic propagande prédiction
    préparatif prêt publicité quête radiographie raid rappel rapport rapprochement recensement rechute
    recours recrutement relevé renvoi reportage repérage retrait ronde réaction récit réclamation récolte
    réforme référence régime rénovation réparation réponse réservation résumé révision révérence salut
    sauvegarde service signalement signe simulation siège soin sortie spectacle sport suivi supervision
    supposition synthèse séance sélection thèse tir toilette tour traction traduction trafic traitement
    transfert transfusion tri trip trêve tâche utilisation vente virage virement vol ébauche échange échographie
    économie émission évocation évolution
  avoir: accès action activité affection affinité ambiguïté amitié amour ancrage antécédent apport approche
    appréciation appui aptitude argument attaque attente audace autorisation autorité avance avantage
    aventure avis blessure bonheur carrière cause certitude choix circonférence cohérence compétence conception
    confiance configuration conflit conférence connaissance conscience conseil consultation contradiction
    coresponsabilité critique croissance demande densité dette devoir diabète diamètre diarrhée différend
    dispute don droit durée dynamique débat décision déclaration défaut définition dégât déséquilibre
    efficacité ennui essor estime examen excuse exigence explication expérience faculté faible faim faute
    flexibilité foi fonction fondement force formation fragilité geste goût grief grippe grossesse haine
    hallucination handicap honneur honte hémorragie hésitation identité idée importance incohérence inconvénient
    infarctus initiative inquiétude insuffisance interdiction interrelation intervention intuition intérêt
    joie jugement lacune liberté lien lisibilité loisir lésion malchance malheur mandat manque maîtrise
    migraine mission monopole mémoire mépris mérite nausée notion nécessité obligation obsession occasion
    opportunité option opération orientation partenariat passion patience penchant pensée perception performance
    permission perspective pitié plaisir politique portée position possibilité potentiel pouvoir pressentiment
    primauté priorité privilège profit projet propension proposition prétention pénurie qualité question
    rapport recours regard remords rendement rendez-vous reproche respect ressemblance retard retentissement
    rhume réflexe réserve réticence réunion révélation scrupule sens sensibilité signification soif sommeil
    souci souhait sourire soutien spécialisation stratégie surprise sympathie séquelle température teneur
    toux tradition traitement trajectoire travail tâche usage utilité valeur vertige vision vocation voyage
    vue échange écho élasticité épaisseur équilibre évolution
  prendre: action appui arrêté assurance attitude avis bâton collation conclusion contact coup cours décret
    déjeuner délibération départ dîner envol inspiration intérêt leçon liberté note option ordonnance
    orientation pari participation petit-déjeuner photographie plaisir pose position recul rendez-vous
    repas respiration responsabilité retraite résidence sieste soin tournant traitement virage élan
  effectuer: ajustement apprentissage audit biopsie classement correction coupe descente diagnostic doctorat
    déclaration décollage dépôt enregistrement entretien entrée escale exercice formation frappe inscription
    livraison mandat nettoyage peine placement plongée pèlerinage reconnaissance relevé remboursement
    rotation rénovation réservation révision scolarité service simulation sélection tour traitement transfusion
    transport tri virage échange
  subir: accident affront altération anesthésie arthroplastie augmentation avarie avortement baisse biopsie
    chimiothérapie chute châtiment concurrence condamnation conséquence contrainte crise critique césarienne
    destruction dialyse diminution déclin déformation dégradation entraînement harcèlement hausse hémodialyse
    impulsion incendie injection injustice invasion lésion maltraitance menace mutation métabolisme outrage
    peine persécution punition radiothérapie recul remaniement restauration restructuration retard réduction
    rénovation réparation répression sanction siège transfusion épidémie épreuve évolution
  mener: audit concertation contrôle coordination croisade dialogue débat défense démarche effort entretien
    exploration frappe grève incursion initiative interrogatoire intervention observation perquisition
    programme projet rébellion réforme répression résistance révolte sondage stratégie tâche
  donner: aide alarme alerte approbation appréciation appui assentiment assurance aumône aval avertissement
    bal banquet bénédiction consigne description directive discours décharge déclaration définition démission
    démonstration estimation fête garantie impulsion indication information interprétation justification
    leçon opinion permission prestation preuve protection précision préférence recommandation renseignement
    réception signal signe soin soutien spectacle suivi traitement témoignage éclaircissement
  réaliser: acquisition action adaptation aménagement apport arrêt avancée bilan break bénéfice calcul
    carrière comparaison coordination diagnostic différenciation doublé découverte effort enregistrement
    entretien entrée extension gain greffe injection interview inventaire match mission modification observation
    parcours percée profit projet publication radiographie reportage restauration rénovation révolution
    saison saut score simulation suivi synthèse traversée trick triplé tâche vol échographie économie
  présenter: activité affection affinité amélioration analogie analyse antécédent anémie aspect augmentation
    avantage cancer candidature caractère communication complexité complication conférence contradiction
    danger demande diabète difficulté différence diminution diversité douleur défaut déficience déficit
    démission efficacité faiblesse fièvre félicitation handicap hommage hypertension hypotension hémorragie
    incertitude inconvénient intolérance intérêt lacune malformation observation proposition propriété
    recommandation remerciement requête ressemblance résistance sensibilité signe similitude suggestion
    toxicité variation vœu écart évolution
  jouer: barrage concert coup demi-finale finale manche partie rencontre saison tournoi
  disputer: barrage championnat coupe derby duel jeu manche prolongation qualification quart rallye régate
    saison set sprint étape
  recevoir: accord affectation agrément appel appui assistance attention avertissement baptême blessure
    bénédiction chimiothérapie commande confirmation conseil contribution critique demande distinction
    dose décharge enseignement financement félicitation greffe habilitation hommage impulsion indemnisation
    indication information instruction invitation mandat mission observation offre ordination ovation
    plainte promotion proposition récompense réponse sanction signal subvention thérapie vaccination éloge
  commettre: adultère bavure braquage excès forfait impair injustice maladresse manquement négligence
    sacrilège suicide trahison
  exercer: attraction attrait capacité chantage charge commandement compétence contrainte droit effet
    embargo emprise force mandat ministère mission métier profession présidence recours représailles répression
    rôle souveraineté tutelle violence
  porter: admiration affection amour appréciation attaque atteinte critique diagnostic intérêt plainte
    regard responsabilité réflexion soin toast témoignage
  apporter: amendement amélioration attention changement clarification collaboration correction démenti
    explication garantie modification retouche secours soin témoignage éclairage éclaircissement
  tenir: assemblée audience audition comptabilité congrès conseil consultation conversation débat meeting
    permanence raisonnement référendum session sommet élection
  poser: acte candidature choix diagnostic geste hypothèse regard
  rendre: arbitrage culte ordonnance sentence service témoignage
  procéder: à+achat à+acquisition à+ajustement à+audition à+augmentation à+autopsie à+changement à+consultation
    à+destruction à+désignation à+enquête à+essai à+expulsion à+fouille à+inauguration à+inspection à+installation
    à+interpellation à+lecture à+licenciement à+modification à+nomination à+paiement à+prélèvement à+recensement
    à+recrutement à+remplacement à+réduction à+réforme à+révision à+saisie à+test à+tirage à+transfert
    à+vente à+vote à+échange à+élection à+étude à+évacuation
  pratiquer: ablation agriculture amputation analyse anesthésie avortement biopsie chasse commerce culte
    césarienne discrimination distillation dosage entraide exercice improvisation incision injection lobbying
    massage méditation politique pêche sport test torture violence vol échange élevage
  accomplir: action carrière devoir démarche formalité geste miracle performance prouesse pèlerinage rite
    rituel réforme service voyage
  souffrir: accident arthrite contusion de+addiction de+affection de+allergie de+anxiété de+anémie de+arthrose
    de+asthme de+blessure de+brûlure de+carence de+diabète de+douleur de+déficience de+déficit de+démence
    de+entorse de+faim de+fracture de+handicap de+hypertension de+infection de+insomnie de+lésion de+mal
    de+malnutrition de+manque de+migraine de+obésité de+problème de+retard de+schizophrénie de+solitude
    de+syndrome de+traumatisme de+épilepsie tourment
  atteindre: affection anémie asthme autisme carcinome cirrhose cécité diabète déficience démence dépression
    folie grippe handicap hypertension hépatite infection leucémie lymphome mal malformation mucoviscidose
    myélome ostéoporose paralysie pathologie pneumonie polyarthrite psoriasis schizophrénie sclérose sida
    surdité syndrome trouble tuberculose tumeur épilepsie
  connaître: amélioration baisse bouleversement carrière changement chute crise déception décroissance
    défaite désillusion embouteillage engouement expansion gloire hausse mutation perte popularité problème
    progression progrès prospérité pénurie ralentissement recul regain remords renouveau retard récession
    sentiment transformation émotion
  éprouver: admiration amour attirance compassion crainte douleur désir haine honte joie peur plaisir
    problème regret remords satisfaction sensation sympathie tristesse émotion
  ressentir: colère effet envie fatigue gêne joie malaise peur plaisir sensation sentiment symptôme tristesse
  lancer: accusation alerte assaut attaque cri défi insulte invitation offensive raid regard signal ultimatum
  livrer: assaut duel guerre lutte match prestation témoignage à+activité à+analyse à+calcul à+commerce
    à+comparaison à+critique à+démonstration à+enquête à+exaction à+examen à+exercice à+expérience à+massacre
    à+pillage à+recherche à+spéculation à+trafic à+violence à+étude
  prononcer: condamnation dissolution divorce jugement oraison peine plaidoyer réquisitoire sanction sentence
    sermon verdict vœu éloge
  émettre: avertissement bruit condamnation doute idée jugement objection opinion proposition réflexion
    réserve signal suggestion vote vœu
  formuler: accusation avis commentaire conseil considération critique hypothèse jugement objection observation
    plainte proposition remarque requête réserve souhait suggestion vœu
  conduire: action analyse attaque discussion expérience mission négociation opération politique réforme
    tentative travail
  suivre: apprentissage approche chimiothérapie cours cure démarche enseignement entraînement raisonnement
    régime scolarité stage stratégie étude évolution
  passer: appel audition commande concours contrat convention entretien marché pacte par+crise par+difficulté
    par+épreuve radiographie séjour test visite
  dresser: diagnostic inventaire portrait état
  adresser: avertissement compliment condoléance critique demande félicitation prière remerciement reproche
    salut sourire vœu
  accorder: aide appui attention audience autorisation confiance décharge entretien garantie importance
    interview intérêt pardon priorité préférence prêt soutien
  prêter: allégeance assistance attention concours secours
  courir: marathon péril
  essuyer: affront critique perte refus tir
  opérer: changement différence rapprochement retour retrait sélection transfert transformation tri virage
  posséder: avantage capacité caractéristique compétence connaissance don droit expérience formation intensité
    pouvoir privilège propriété qualité responsabilité rôle talent
  remplir: fonction mandat mission rôle tâche
  perpétrer: acte agression génocide violence
  bénéficier: de+accès de+aide de+appui de+assistance de+autorisation de+avantage de+dérogation de+exonération
    de+financement de+formation de+immunité de+protection de+réduction de+soin de+soutien de+suivi de+traitement
  jouir: chance de+autonomie de+droit de+immunité de+liberté de+notoriété de+popularité de+prestige de+privilège
    de+réputation de+santé importance reconnaissance
  entretenir: amitié contact correspondance liaison lien
  remporter: succès
  administrer: correction injection sacrement soin traitement
  exécuter: danse manœuvre mission mouvement opération saut travail tâche
  pousser: gémissement
  encourir: amende peine risque sanction
  tirer: avantage bénéfice conclusion coup enseignement leçon penalty profit
  marquer: arrêt but essai pause
  inscrire: but doublé essai triplé
  assurer: approvisionnement collecte conception contrôle coordination direction distribution défense
    enseignement entretien extraction fabrication fonction formation gestion intérim mission pose protection
    présence présidence prévention responsabilité réception régence service suivi surveillance transport
    travail
  assumer: charge fonction mission présidence responsabilité rôle tâche
  occuper: fonction
  conclure: accord alliance contrat marché pacte
  déposer: candidature demande plainte recours
  enregistrer: augmentation avancée baisse croissance hausse perte progression progrès recul victoire
  nourrir: ambition crainte doute espoir projet soupçon visée
  déployer: activité effort
  fournir: aide assistance avis contribution coopération effort explication garantie indication information
    protection travail éclaircissement
  dispenser: conseil cours enseignement formation soin
  proférer: accusation injure insulte menace
  intenter: action procès recours
  asséner: coup
  jeter: regard
  purger: peine
  observer: jeûne pause silence
  disposer: de+accès de+autonomie de+autorisation de+avantage de+capacité de+compétence de+droit de+expérience
    de+liberté de+possibilité de+pouvoir de+soutien
  adonner: à+activité à+chasse à+jeu à+lecture à+pratique à+sport
  partir: en+balade en+croisière en+excursion en+expédition en+mission en+promenade en+pèlerinage en+randonnée
    en+reconnaissance en+tournée en+vacance en+voyage
  aller: en+promenade en+pèlerinage en+visite à+chasse à+pêche
  répandre: en+compliment en+excuse en+injure en+éloge
  confondre: en+excuse en+remerciement
  entreprendre: examen
  offrir: aide protection soutien
  donne: avis signal
  présente: lacune
  accuser: retard
  rencontrer: problème
  revêtir: caractère
sometimes:
  faire: abus accusation acte activité affirmation aide ajout aller-retour allocution amélioration angiographie
    apport approximation assaut association audit audition autopsie aventure avertissement avortement
    bataille bisou bombardement boulot braquage cambriolage cancer cascade championnat chimiothérapie
    chirurgie circuit compétition concours confession connexion consensus contestation contribution conversion
    convulsion coopération coup crime croisière cérémonie danse demi-tour dessin dialyse distribution
    division déduction déficit défilé délit dénonciation déposition embolie enterrement entretien escalade
    escapade excès expertise exploration expérimentation extrapolation fracture frappe fraude gain garde
    greffe généralisation imitation interrogation intérim investigation invitation jeu lavage legs leçon
    liaison maladie manifestation manipulation meurtre mission motion négociation obligation offensive
    organisation partie photo pirouette plaidoyer plainte pneumonie politique ponction poussée programme
    projection protestation précision présidence question raisonnement rajout rangement reconnaissance
    reconversion remboursement remerciement remise remplacement représentation restauration revendication
    réduction réglage réglementation répartition répétition réunion révolte révolution saison sanction
    scanner scolarité score sermon shooting show surveillance séparation thrombose thérapie tournage tournoi
    transaction transformation transition témoignage vaccination virée écart
  avoir: accord accrochage accroissement addiction affrontement agrément aide altitude amélioration analyse
    angine angoisse anomalie anémie apanage approbation appréhension ascendant aspiration assentiment
    assurance asthme attachement attirance audition augmentation autonomie autosatisfaction aval aversion
    bagarre baisse bronchite carence chagrin changement choc chute citoyenneté clash classement cohésion
    collaboration commandement communication compassion complication composition compréhension concession
    conduite confusion consensus consentement considération continuité contrainte contrat contribution
    convergence convulsion coopération coordination correspondance course couverture crampe critère croyance
    culture curiosité danger dessein destin dialogue différence dimension diminution direction discours
    distance divergence domination déception défaite défi déficience déficit dégoût démangeaison dépendance
    dépression dérive dérogation désaccord développement effort embolie emprise engagement erreur essai
    excédent exubérance facilité faiblesse fascination fatigue fierté financement fonctionnement frisson
    fuite gain garantie garde gestion grade génie gêne hypersensibilité hypertension illusion immunité
    implication indication indépendance infraction inspiration interaction interprétation intolérance
    issue lecture leçon limitation lutte légitimité mal malentendu malformation masse modification mort
    motivation méfiance nature notoriété observation obstacle organisation oubli ouverture paix parcours
    part participation pathologie peine perte plan pneumonie popularité pratique pression prestige principe
    programme progrès promotion propos protection précaution préjugé préoccupation présence présidence
    puissance querelle rabais raisonnement rancune rayonnement recherche reconnaissance relent représentation
    retour revenu revers risque réflexion réponse résistance résolution réussite rêve santé satisfaction
    similitude souveraineté spécificité style suprématie suspension syndrome sécurité tendresse thrombose
    tolérance transfert traumatisme tumeur urgence vertu victoire violation vomissement vote échec éducation
    égalité égard électronégativité émotion éruption état évaluation œdème
  prendre: brunch claque cliché commande crédit cuite gifle goûter mandat obligation pique-nique plongeon
    priorité présidence raccourci raclée relevé récréation réservation souper vue
  effectuer: acquisition action activité aménagement arrestation ascension audition autopsie campagne
    chute classification collecte conversion démonstration dépistage détection détour estimation excursion
    expertise exploration expédition expérimentation extraction incursion installation interpellation
    inventaire investigation lancement lavage lecture manipulation mise percée perfusion ponction progrès
    promenade préparation présentation radiographie randonnée rapprochement recrutement repérage restauration
    ronde réforme saison sauvegarde traduction transformation transition vote
  subir: abus accusation assassinat attentat autorité blocus brimade censure chantage contrecoup correction
    coup crash domination déconvenue déroute désagrément détérioration dévaluation effet embargo entorse
    exaction expulsion extraction fouille hospitalisation impact insulte irradiation moquerie nuisance
    occupation offensive oppression perquisition pillage ponction processus procès raid refonte rejet
    représailles réforme réorganisation révision soulèvement stress tir vol évaluation
  mener: bombardement charge chasse collaboration conquête coopération exercice guérilla insurrection
    manifestation manœuvre mobilisation patrouille processus procédure propagande prospection quête reconnaissance
    restructuration rénovation siège surveillance tentative tournoi traque visite élection
  donner: argument audience baptême cadeau caution claque commentaire confirmation démenti engagement
    enseignement excuse formation gage injection lecture mandat ordonnance pardon performance promesse
    proposition présentation prévision punition rendez-vous réplique sanction sermon service show solution
    suggestion séminaire traduction vision éclairage éducation évaluation
  réaliser: acte activité angiographie approche attaque autopsie campagne changement chantier course défi
    démonstration dépistage estimation exploration expédition expérimentation geste inspection installation
    investigation manœuvre montage passe perfusion plongée politique ponction prestation progression recensement
    relevé réforme réparation stage séquence tir tournée traduction traitement transfert transformation
    transplantation visite voyage vérification édition
  présenter: altération aptitude arythmie atteinte bilan blessure carence comportement conclusion convulsion
    dysfonctionnement démence dépression exposition forme hypocalcémie hypoglycémie hématome inflammation
    instabilité longueur motion nausée nécrose ostéonécrose ostéoporose performance potentiel problème
    prédisposition qualité retard réserve résolution tendance thrombose tumeur ulcère utilité élévation
    équilibre éruption évaluation œdème
  recevoir: acclamation admonestation applaudissement aval blâme châtiment compliment consigne consécration
    correction don droit encouragement explication gifle indemnité insulte légitimité notification pardon
    permission possibilité pouvoir promesse protection punition recommandation reconnaissance renfort
    reproche réonse secours service statut traduction écho
  commettre: action attaque bêtise contrefaçon coup détournement enlèvement exploit gaffe harcèlement
    imposture inceste larcin malversation menace outrage parjure pillage plagiat sabotage torture tricherie
  exercer: censure commerce devoir direction gestion hégémonie magistère monopole poursuite poussée prérogative
    régence suivi talent travail unification vengeance vigilance
  apporter: ajustement caution conseil financement proposition protection renfort réconfort réflexion
    révélation transformation
  tenir: colloque concertation cérémonie discussion entretien festival fonction langage négociation procès
    responsabilité scrutin siège
  procéder: adoption ajout aménagement annulation appel attaque bilan classement dosage déclaration extraction
    investigation liquidation mise observation remaniement restructuration sondage travail à+audit à+calcul
    à+choix à+comparaison à+distribution à+démolition à+estimation à+expertise à+exécution à+identification
    à+interrogatoire à+inventaire à+lancement à+mesure à+nettoyage à+opération à+partage à+recherche à+remboursement
    à+retrait à+rénovation à+réorganisation à+réparation à+suppression à+sélection à+tir à+tri à+versement
    à+visite
  pratiquer: chirurgie contrôle danse dépistage fouille jeûne peinture ponction prélèvement rite sacrifice
    saignée technique transfusion transparence échographie
  accomplir: ascension fonction mandat opération parcours sacrifice stage traversée œuvre
  souffrir: angoisse anomalie anorexie crise de+amnésie de+déshydratation difficulté exclusion faiblesse
    fatigue fièvre hypersensibilité hémorragie inflammation malformation ostéoporose paralysie pneumonie
    stress surdité séquelle tuberculose ulcère
  connaître: accident accélération activité agrandissement apogée application besoin boom contrainte diminution
    déboire dégradation effondrement extension innovation limite modification mort mésaventure opposition
    relance renaissance retentissement revers rénovation réussite sort souci stagnation triomphe trouble
    victoire édition événement
  éprouver: affection amitié angoisse aversion chagrin colère doute déception dégoût envie fascination
    fierté gêne inquiétude malaise mépris passion pitié respect souffrance soulagement tendresse
  ressentir: admiration amour angoisse attirance désir frustration haine honte influence inquiétude manque
    pression souffrance soulagement trouble
  conduire: audit campagne entretien expédition expérimentation fouille guerre inspection investigation
    offensive raid réflexion test évaluation
  opérer: ajustement classement contrôle conversion modification mouvement mutation prélèvement repli
    rupture réforme saisie synthèse séparation transition
  émettre: appel commentaire crainte cri demande message observation protestation remarque résolution
    supposition
  adresser: appel encouragement excuse invitation menace message plainte question recommandation regard
    requête
  porter: condamnation effet estime haine prénom remède respect
  rendre: conclusion diagnostic justice
  livrer: course performance à+attaque à+confidence à+réflexion évaluation
  passer: alliance brevet coup doctorat entente interview oral scanner échographie
  posséder: activité aptitude autorité avance dimension dynamique faculté foi force garantie influence
    maîtrise parfum particularité personnalité potentiel puissance réputation savoir sens valeur vertu
  bénéficier: amélioration couverture de+accompagnement de+amnistie de+autonomie de+confiance de+droit
    de+garantie de+liberté de+notoriété de+popularité de+privilège de+réputation intervention restauration
    rénovation subvention
  jouir: de+autorité de+avantage de+confiance de+considération de+estime de+indépendance de+influence
    de+pouvoir de+protection de+renommée de+soutien de+succès faveur
  exécuter: attaque exercice figure geste plongeon tir vol
  dispenser: instruction traitement éducation
  signer: doublé exploit performance succès victoire
  observer: attitude cure grève repos trêve
  fournir: appui attestation conseil prestation présentation réponse résultat service soutien
  assurer: communication concert cours information prise relance transition vigilance visite éducation
  suivre: itinéraire méthode orientation procédure progression rythme
  lancer: action croisade dialogue initiative
  accorder: caution compensation crédit dispense dérogation paiement respect vote
  enregistrer: résultat évolution
  assumer: compétence devoir direction
  entreprendre: changement dialogue harmonisation négociation préparation psychanalyse reconstruction
    rénovation
  adopter: approche attitude décision mesure position
  déposer: amendement proposition
  formuler: désir objectif opinion position
  entretenir: dialogue
  poursuivre: objectif politique
  nourrir: réflexion
  remplir: activité finalité travail
  dresser: évaluation
  offrir: garantie
  occuper: position
  octroyer: aide
  introduire: demande
  disputer: test
  administrer: leçon
  représenter: intérêt menace
  prononcer: parole
  comporte: risque
  attache: importance
  disposer: information
  tirer: conséquence
rarely:
  avoir: abus acceuil acquis actionnaire administration adresse adversaire affréteur album allié allure
    alésage amendement ami an anniversaire année apparence argent aspect assassin assassinat atome atterrissage
    avenir bac baguette base bassin bible binding boulevard bouleversement boulot budget bureau bureaucratie
    cadre calendrier capitalisme caractère carte cas catastrophe chambre chance chauffage chaîne cheikh
    chien chiffre chose ci classe client clientèle climat cm code commission compte concrétisation contenu
    contraire coordonnée coprésident couleur coût crue cylindre côté dakpa dictature diplôme directive
    dirigeant disjonction disparition doctrine document domaine donnée dossier dragage décalogue décès
    démocratie désertification empire emploi enfance enfant ensemble entrée espace espion est-à-dire exception
    exclusion exemple existence explosion facette famille femme fille film fils fin flotte flou fois fonds
    forme fort fossé fournisseur fourniture fraude frère garde-fou gaspillage gens gilberto gorge gouvernance
    gouvernement grand-chose hauteur head heure histoire hiérarchie image immigré impôt inauguration industrie
    information infrastructure infrastructurel instant institution inventorié jeudi jour juridiction lancement
    large largeur licence limite littérature livre loi longueur maintien maison majorité mallette mandataire
    manière mari marée matière membre menton mesure meurtre mini minute mise modèle mois moment monde
    moralisme motion moutarde moyen mère médaillon médicament méthode métier n naissance nation nationalité
    niveau nom nombre normalisation note nouvelle numéro nuque observateur obstruction ordre origine orléaniste
    paire papier pareil parent parlement paroisse parole partenaire partie passage pauvre pays permis
    pery piercing pigeon pilier place plantation plat plateau plomb point poitrine polynice population
    portail porte-parole poste pourcent poème presse preuve prise prix processus proche procès-verbal
    procédure produit profil programmation protagoniste prothèse précédent présent présentation putsch
    père qualifié quarantaine racine raflé rail record recrue regretté rejet religion renforcement représentant
    responsable ressource règle règlement réforme réfugié réglementation résidence résultat révision saisine
    science secteur semaine serbe service sexe silence simplification site siècle siège société solution
    sommet source statut stream structure subsidiarité succession suite sujet superficie supérieur surface
    synagogue système sécheresse sélection série sœur tack taille taux technologie temps texte thème timbre
    titre tort tour traité transition travailleur trou truc type tzigane témoignage variété vendeur version
    vie vingtaine visage vitrine vocabulaire voiture zone âge âme échine éclaircissement école élargissement
    élément émission équipe étiquetage évidence
  faire: actualité agenda agent album alternative alya amère an année architecte argent arrière article
    assurance attribut aujourd aérographe ballast bassin beauté bien blessé brique bruit bruxelle but
    bébé c cadre café cal caravane carte caïd certificat chanson charte chevalier chose cinéma cité civilisation
    clarté cliché clientèle clipper collectivité collègue commission communauté compte compétence condition
    connaissance conscience constructeur conséquence contraire copie crème crêpe cuisine célébrité diamant
    différence directive disque dissension domaine droit décoction défi dégât désir effet emballée endurance
    enfant ennemi ensemble euro fac faillite fait faveur fiche film flexibilité florence fois force forteresse
    fortune friture grand-chose groupe gâteau gérant habitude heure histoire hémicycle idole idée incertitude
    indispensable influence inquiétude instrument interprète intérieur joie kilo kilomètre lieu limite
    liste litige livre lycée légende m maison malheur mamie math maximum maçonnerie militant mme modèle
    mois monnaie mort multiplicité multitude musique mètre médecine ménage métier n niveau nom nécessaire
    objectif obstacle oeil opinion opportunité page pain papier partenaire passion pays phrase porte-parole
    possible pouvoir preuve priorité prisonnier problème processus préoccupation prérogative présent ravage
    rentrée repas respect responsabilité reste richesse russe règle réputation résidence salope scandale
    sculpteur sens serviette serviteur situation solution souche spécialité sujet sushi tableau tarte
    tatouer temps texte théâtre toile trou truc tué un uvre vacciner vaisselle valise vase version vertu
    victime vigilance vigueur volonté week élu énormément équipe
  prendre: accord affirmative allure amendement an année apparence argent arme ascenseur aspect aspirine
    autoroute avenue avion base bateau besoin billet bière boulevard bus cadre café calcium canne caractère
    caractéristique cas chemin chose château clé cocon comprimé compromis conseil contribution convention
    couleur courtoisie coût critique critère culture demande dimension direction directive dose drogue
    droit droite déchet délégation développement emploi ensemble environnement escalier excès exemple
    exigence facteur fait façon fonction fourche gauche glossaire grade gélule heure histoire identité
    indicateur ligne livre m matière menu mer minute mise mission modification modèle mois médicament
    mémoire mémorandum métro nasdaq niche nom nombre nourriture nouvelle nécessité objectif objection
    observation oeil pain papier paramètre particularité poids point politique poste pourcent principe
    problème producteur produit programme proposition question rapport relève renforcement route rue règle
    réserve rôle sac samnite scène sens signataire situation siège sortie souci spa spécificité stabilisation
    succession suite sujet sérieursement taille taxi temps thé ticket titre tournure train tram transport
    truc unité vague variation verre vie ville vitamine voie voiture vélo âge économie émancipation étude
    évaluation
  donner: adresse air aperçu appellation argent aspect avancée avenir base blanchiment caractéristique
    chiffre chose clé commando compromis concentration contenu couleur création date direction division
    document dose délai détail développement eau emploi empreinte euro exemple expansion expression expérience
    fait flamme forme guerre heure horizon héritier image inflexion irrégularité lien liste livre magnificat
    manière maximum minimum minorité mise mondialisation mort moyen mudéjar médicament nature nom nombre
    numéro nécessité papier part partie place position poste prix reconnaissance relation résultat rôle
    sang sensibilisation setier somme statut suffrage surnom temps tiare titre travail tremplin urgence
    vie vue état
  mettre: an argent heure nom table temps
  porter: adversaire affaire application arme armure attribut attribution blason budget capacité cause
    chemise costume couleur couronne coût création date disparu disposition distance durée effectif enfant
    ensemble enveloppe gène inscription lunette maillot marque masque mention message misère mutation
    méthode nom numéro ordre poids projet précarité préoccupation question reconnaissance ressource robe
    sac sanction signature sparte story technologie tenue titre total trace voix vêtement étude
  tenir: adhésion appel axe bar boutique bénéfice c cadre caisse châtiment compétence copie directive
    dotation délai détention engagement ennemi garage gouvernement institution journal livre magasin mouvement
    objectif over parlement peine place porte position poste promesse rang registre restaurant réalité
    république système sécurité tenue ville état
  présenter: acte aide amendement approche autre base budget calendrier candidat clause climat collection
    commission complément comédie concours condition contribution convention critère destin directive
    document donnée dossier décision esquisse exemple fibre film fragment genre idée image information
    initiative institution jésus liste livre manière marée matière mesure minimum modification modèle
    note objectif obtention ordre orientation personnage perspective photographe plan plat position principe
    priorité produit programme projet rapport reconnaissance recueil réfugié résultat situation spectacle
    statut stratégie tableau texte traité travail variante veille version vu émission énergie énumération
    état œuvre
  recevoir: affaire ambassadeur amendement argent balle bourgeoisie cadeau charte client colis comté copie
    coupe courrier croix diplôme dirigeant disposition document dôme euro exemplaire gold immigration
    infirme invité lettre licence local mail message milliard million minorité monnaie médaille mémorandum
    nom ouverture paire parole part partie passeport pauvre portugal pourcent prix procès projet prénom
    pèlerin rapport ressource rudiment ruissellement résultat salaire siège somme star surnom titre tracé
    travailleur trophée voix épreuve
  réaliser: album ambition aspiration balibalo bande chiffre chose clip coexistence commencement conseil
    coupole dessin documentaire echelon engagement ensemble film hat irlande maquette mini-série modèle
    munich métrage objectif ouvrage partie pavillon plan portrait pourcent racine rapport rêve satisfaction
    sculpture second série tableau totalité vidéo voici écurie épisode œuvre
  passer: an année auditeur carrière chance chaîne choc compte conflit création densité délai enfance
    exaspération extension film fois fortune frontière guerre heure hiver jeunesse jour journée malte
    marchandise message mesure minute mission mois moment nuit occasion ordre partie passage porte pourcent
    pratique protocole rail rayonnement responsable reviendron régime réputation résultat section semaine
    soirée statut système temps tonalité touche tour vacance vie voyage week week-end économie émotion
    étape été
  jouer: aide carrière chanson concurrence film morceau musique note performance personnage pilier pièce
    prestige scène système tiger titanic titre vase
  suivre: action actualité affaire altitude ambition arrêt chemin combat conception condamnation condition
    conseil construction conséquence contact coup créativité direction directive discours disposition
    dossier droit dynamisme débat déclin défaite démission enjeu entrée esprit exemple expédition fin
    histoire idée importance indication instruction ligne match milieu mise modification modèle mort mouvement
    niveau nomenclature notification opinion opération ordre parole piste place prem principe programme
    projet proposition question rapport recommandation respect rite route ruse règle réforme sage saint-valentin
    secteur sexe situation sous-espèce sujet tempête trace travail utilisation voie vœu élargissement
    étape événement
  atteindre: application aspiration avancée but capacité cible cm cohérence cohésion compétitivité coopération
    degré demi-finale densité destination développement efficacité estuaire fin finale fond garantie importance
    limite marché maximum mi-temps milliard millimètre moyenne n nectar nerf niveau nœud objectif place
    point pollution position pourcent processus pôle quota rang record rendement ressource revenu rhin
    résultat seuil sommet température total tour transposition valeur vente volonté âge égalité état
  connaître: aide aspect aumônier avis big bonne budget c capacité caractéristique cas cause commentaire
    complexité comportement composition condition conséquence contenu continuité courant critique description
    dessous dimension décision démarche désir détail eddy effet efficacité eglise engagement enjeu eric
    exemple exercice existence fait fois fonction genre génération histoire hiérarchie hôte importance
    imposition information ingrédient institution intention interprétation justification lien marché matière
    matériel mesure mieux mode moule métier nom obligation odle ordre origine parenthèse part patrimoine
    pays point politique position processus programme proposition propriété préoccupation question raid
    raison rapport recours respect ressource risque règle règlement réalisation réalité réponse résultat
    réticence sensibilité serge situation sortie système temps température traité travail valeur variété
    vice vie voûte vérité woodbridge économie écorce établissement état étendue étude
  poser: barrière base bombe condition limite pierre point principe traduction
  apporter: argent cadeau conférence coutume dimension gestion information lot m minimum mort partie point
    position preuve programme redéfinition réforme solution su suite série touche tâche valeur élément
  rendre: accès actif action appel application appréciation argent aspect atmosphère catastrophe changement
    chaîne chômage cohérente comparaison compréhension conception conciliation conduite conservation contrôle
    coopération copie croissance demande efficacité entourage entretien fait falsification fonctionnement
    fortification gestion harmonisation industrie initiative liberté marquage message messe milieu mobilité
    norme objectif organe ouverture participation place placement politique prix processus production
    projet rapport ratification rayon responsable règle régime rôle saisie saveur sincère situation stabilité
    structure suivi système transfert travail travailleur utilisation uvre vie élargissement élection
  lancer: base collection corpus débat embargo idée leader manifeste marquage mode monnaie mouvement n
    navette pierre piste principe processus produit programme projet signe sous-marin standard station
    vague vaisseau wok événement
  remplir: condition critère exigence fiche formulaire objectif obligation révision trottoir épave
  remporter: adhésion bataille championnat championship chelem classement compétition concours contrat
    copa coupe course cup défi finale fois four gant guerre league ligue majorité match médaille nomination
    party place point pourcent prise prix récompense soutien titre tour tournoi trophée édition élection
    épreuve
  obtenir: aide diplôme information prix réponse résultat
  trouver: emploi explication moyen origine place réponse solution travail
  terminer: activité traitement
  finir: activité carrière traitement travail étude
  reprendre: carrière traitement
  organiser: concert concours conférence fête manifestation rencontre réunion visite élection
  entraîner: accident crise
  causer: changement crise réaction
  signer: accord acte but chèque commande conclusion contrat convention initiative protocole pétition
    traité
  perdre/gagner: bataille guerre match procès élection
  assurer: avenir carrière certitude châtelet cohérence cohésion collaboration collectivité compatibilité
    complémentarité compétitivité continuité dimension diversification durabilité développement efficacité
    fonctionnement fréquence intégration liberté logistique marge maximum minimum mise modèle moyen niveau
    ouverture paix part partie place portion position possibilité pouvoir processus procès progrès projet
    proximité pérennité qualité reconnaissance renforcement représentativité respect revenu réunion stabilité
    subsistance survie transparence utilisation vie vitesse égalité équilibre établissement
  fournir: base brevet buffet cadre catalogue complément coup documentation donnée développement environnement
    excès exemple force framework gratuitement haïti infrastructure instrument mafia marge matériau moyen
    nature note nécessité part pension piste planification plate poids poste pourcent prix qualité rapport
    ressource système technologie terminal urgence égalité égard état évolution
  posséder: adresse antenne atelier bomb cercle collection domaine ensemble flotte haut-fourneau hiérarchie
    idéologie institution inversion loi minorité nice noyau patte peinture pelage phase plupart politique
    pourcent pétrolier regard ressource réponse spa système tatouage tension thème tir tutelle vie état
    îlot
  observer: activité altitude amélioration avancée circulation correspondance débit défaillance exemple
    flot héron importance localité manière minute net norme phénomène pourcent prise recommandation réduction
    régression résultat rôle secteur tendance variante violation émigration évolution
  accorder: base caractère déclaration enveloppe fait fraise influence parole participation particulière
    place prolongation visa voix état
  marquer: accord amélioration anniversaire année centenaire coopération début décision départ effet ensemble
    fin histoire importance jalon plan poésie progrès présence refus scène sommet tournant vie volonté
    étape évolution
  mener: aide baseball coalition devise droit défiance détachement empire ensemble envergure objectif
    part phase philippine problème rapport troupe état
  enregistrer: affirmation décès entrée exécution impulsion inquiétude maxi nécessité peine révolution
    signe single sortie stabilité température tibétain violation œuvre
  assumer: coût culture diversité dégât départ intégralité liberté manquement part partie passé pointe
    présence sentiment stabilité étranger
  inscrire: art combattant conférence devise droit débat intervention leader obligation point poursuite
    problème question rapport recommandation rédaction réforme sujet tradition
  entreprendre: genre n vie
  conclure: assassinat clause diamantopoulou explication exposé intervention participation procédure présentation
    série vote évaluation
  effectuer: ambassadeur lien mme position pourcent succès
  émettre: devise disposition j monnaie pourcent rapport rayon représentant shiro temps valeur
  adopter: amendement avis communication directive disposition programme projet proposition rapport réglementation
    résolution
  déposer: bougie bulletin compte ensemble examen explication initiative message mosaïque multitude nature
    projet résolution vêtement
  subir: industrie passager posture
  formuler: besoin code devoir disposition droit idée politique
  tirer: c charrue commerce fois information maximum nourriture politique pouvoir processus rappel
  exécuter: budget c codécision directive décision instruction jugement législation ordre politique programme
    script
  pratiquer: variété vitrail
  conduire: catholique compatriote conseil explosion force français malade mayonnaise état
  entretenir: autorité besoin dimension flou mystère paradis processus vie équipement
  opérer: bas faveur typologie état
  ressentir: absence catastrophe ensemble présence reddition
  nourrir: engagement influence pousse secret œuvre
  exercer: partie
  bénéficier: achat foyer handicapé municipalité procédure égalité
  livrer: ensemble industriel information logo remplacement sanction
  dresser: liste obstacle rapport recueil rempart
  offrir: vue
  prêter: gratuitement pendule échiquier
  éprouver: traité vérité
  prononcer: assemblée droit libération résolution
  pousser: analyse bénévole fraction plupart projet
  procéder: après-midi cas erreur version
  représenter: amélioration partie
  adresser: courrier mise
  souffrir: délai
  administrer: affaire substitut
  commettre: bête
  occuper: question
  disputer: intégralité
  accomplir: ambition rêve
idioms:
  faire: abstraction affaire autorité baluchon bande barrage beurre bloc bonheur boule carton cas cause
    cavalier charme chorus chou cirque corps date diligence doute défaut face feu fi figuration figure
    foi foin fond frais front fureur gaffe honneur illusion impasse jour justice lit loi long lumière
    main malin manche manière marque merveille mine mouche mur navette nique objet office ombre part partie
    peau pendant place planche plein poids point pont queue rage recette route semblant sensation sorte
    suite surface tabac table tache tapisserie trempette tête unanimité une vague vinaigre écho école
    état étincelle
  avoir: affaire air beau bougeotte boule bras béguin cafard cesse chair cote cours cur cœur dalle dent
    dessus dos en+tête estomac frite langue lieu main mot nez oeil oreille patate peau pied pignon poil
    pêche raison trait tête vent voix œil
  prendre: acte air bouteille cible corps de+court dessus devant eau en+grippe feu forme froid galon garde
    jambe jour large main mouche ombrage otage parole part parti pas peine pied place pli plomb porte
    poudre pouls racine relais ride râteau rêne source tangente taureau température témoin tête veste
    à+cœur à+dépourvu à+partie
  mettre: accent avant bouchée bâton bémol cap charrue clé de+côté doigt eau exergue feu fin frein grain
    holà main nez paquet pied puce terme voile à+mal à+nu à+sac
  donner: carte chair change corps effet feu fil jour langue lieu main naissance parole raison suite ton
    tort voix
  tenir: barre cap chandelle compte corde coup cœur dragée en+haleine haut jambe langue lieu main parole
    pied rigueur route tête
  rendre: arme compte gorge grâce justice monnaie pareille tablier âme
  porter: casquette chapeau culotte fruit main nu pierre
  tirer: couverture diable ficelle langue parti révérence sonnette trait ver à+clair à+sort épingle
  voir: jour
  jeter: ancre argent base dévolu froid gant huile pavé pierre éponge œil
  perdre: boule face fil latin main nord pied plume pédale temps terrain tête vie vue
  trouver: mort
  entrer: ligne
  passer: arme cap main relais revue savon sous+silence à+tabac à+trappe éponge
  battre: aile chamade en+brèche fer pavé plein record retraite
  tourner: casaque dos en+rond page talon à+vinaigre
  couper: cheveu cordon herbe parole poire pont souffle
  ouvrir: feu porte voie
  gagner: pain temps terrain vie
  casser: croûte figure oreille pied pipe prix sucre
  lever: ancre camp coude doigt lièvre pied séance voile
  baisser: bras garde rideau ton
  poser: jalon lapin
  serrer: ceinture coude dent vis
  croiser: bras doigt fer
  tendre: main oreille perche
  fermer: œil
  montrer: dent patte
  mordre: poussière
  brûler: planche étape
  sauver: face meuble peau
  jouer: carte comédie jeu va-tout
  mener: barque danse
  claquer: porte
  lâcher: lest prise
  prêter: flanc main main-forte oreille
  plier: bagage
  rebrousser: chemin
  défrayer: chronique
  emboîter: pas
  changer: donne
  tomber: dans+panneau dans+pomme à+eau à+pic
  voler: en+éclat vedette
  sauter: pas à+œil
  marquer: point
  valoir: peine
  relever: défi
  coûter: vie
  attirer/retenir: attention
causatives:
  causer: accident blessure cancer chagrin choc chute confusion destruction difficulté dommage douleur
    déception décès dégât désagrément ennui frayeur gêne incendie infection inquiétude irritation lésion
    maladie mort panique peine perte perturbation problème préjudice retard ruine scandale souci souffrance
    stress surprise tort trouble émotion
  provoquer: accident allergie augmentation baisse changement choc chute colère conflit confusion controverse
    crise diminution dommage douleur débat décès dégât départ effondrement explosion guerre hausse incendie
    indignation infection inflammation inondation inquiétude irritation lésion maladie malaise mort nausée
    panique perte peur polémique retard rire rupture réaction révolte saignement scandale somnolence surprise
    tension trouble vomissement émeute émotion
  entraîner: amélioration augmentation baisse changement chute complication conséquence destruction difficulté
    diminution disparition dommage douleur décès dégradation dépendance dépense fermeture hausse modification
    mort perte perturbation problème ralentissement retard risque réaction réduction trouble
  donner: accessibilité accès allure apparence appétit autonomie avantage capacité caractère chance choix
    cohérence confiance contrôle courage crédibilité difficulté dimension doute droit envie espoir faim
    fièvre force frisson goût idée illusion importance impression joie liberté légitimité mal migraine
    nausée occasion opportunité perspective plaisir possibilité pouvoir priorité prospérité responsabilité
    satisfaction sens sensation sentiment soif souci valeur vertige victoire visibilité élan équilibre
  susciter: adhésion admiration attente colère controverse convoitise crainte critique curiosité doute
    débat désir engouement enthousiasme envie espoir hostilité indignation inquiétude interrogation intérêt
    jalousie méfiance opposition passion peur polémique réaction soupçon surprise sympathie émotion étonnement
  poser: difficulté problème risque souci
  infliger: amende blessure dommage douleur défaite dégât humiliation peine perte punition sanction souffrance
  conférer: autorité avantage compétence droit immunité importance légitimité pouvoir prestige privilège
    protection résistance statut valeur
  offrir: accès avantage chance choix liberté occasion opportunité possibilité sécurité victoire
  faire: envie honte horreur impression mal peine peur pitié plaisir tort
  engendrer: changement conflit confusion difficulté dépense frustration inquiétude perte peur problème
    risque souffrance stress tension violence
  générer: bénéfice conflit croissance frustration inquiétude nuisance perte problème profit risque stress
    tension
  occasionner: blessure dommage douleur dégât dépense désagrément gêne perte perturbation retard trouble
  déclencher: allergie attaque colère conflit crise explosion grève guerre incendie panique polémique
    rire réaction émeute
  créer: besoin conflit confusion difficulté dépendance illusion malaise obligation panique polémique
    problème risque surprise tension émotion
  produire: changement choc effet impression réaction sensation émotion
  induire: augmentation changement diminution effet modification risque réaction sommeil
  éveiller: attention crainte curiosité doute désir espoir intérêt méfiance soupçon sympathie
  soulever: colère controverse difficulté doute enthousiasme espoir indignation inquiétude polémique problème
    protestation
  inspirer: admiration amour confiance crainte dégoût horreur inquiétude méfiance peur pitié respect sympathie
    terreur
  semer: chaos confusion discorde doute désordre panique peur terreur trouble
  redonner: confiance courage envie espoir force goût
  accorder: accès asile autonomie avantage droit immunité indépendance liberté pouvoir privilège rôle
    statut
  octroyer: accès asile autonomie avantage droit immunité indépendance liberté pouvoir privilège
  procurer: avantage bien-être bonheur joie plaisir satisfaction sensation sentiment soulagement sécurité
    émotion
  apporter: avantage bonheur confort croissance désolation gloire joie paix prospérité réconfort satisfaction
    soulagement souplesse stabilité sécurité
  fournir: accès avantage occasion possibilité sécurité élan
  laisser: chance choix impression possibilité souvenir
  assurer/garantir: accès indépendance succès sécurité victoire
  valoir: célébrité ennui notoriété réputation succès
  imposer: contrainte obligation respect restriction sacrifice sanction silence
  porter: bonheur chance malheur préjudice tort
  flanquer/ficher: frousse trouille
  remplir: de+espoir de+fierté de+joie de+tristesse
  donne: impression occasion
  pose: problème
  attribuer: rôle
wide:
  mettre: en+accusation en+action en+alerte en+application en+attente en+cause en+chantier en+circulation
    en+colère en+communication en+concurrence en+confiance en+conformité en+contact en+culture en+danger
    en+demeure en+difficulté en+doute en+déroute en+détention en+examen en+exploitation en+faillite en+fonctionnement
    en+fuite en+garde en+grève en+jeu en+liberté en+liquidation en+location en+lumière en+marche en+minorité
    en+mouvement en+orbite en+ordre en+parallèle en+perspective en+place en+pratique en+production en+péril
    en+quarantaine en+question en+quête en+rapport en+relation en+relief en+retraite en+route en+réserve
    en+scène en+service en+sécurité en+valeur en+veille en+vente en+vigueur en+échec en+évidence en+œuvre
    sous+contrôle sous+pression sous+protection sous+surveillance sous+tension sous+tutelle à+abri à+contribution
    à+courant à+disposition à+enchère à+essai à+exécution à+jour à+mort à+point à+profit à+recherche à+régime
    à+service à+travail à+écart à+épreuve à+étude
  remettre: en+cause en+liberté en+marche en+ordre en+place en+question en+route en+service en+vigueur
    en+état
  entrer: dans+clandestinité en+action en+activité en+application en+campagne en+collision en+communication
    en+compétition en+concurrence en+conflit en+contact en+contradiction en+crise en+discussion en+dissidence
    en+fonction en+grève en+guerre en+interaction en+jeu en+lutte en+négociation en+possession en+production
    en+relation en+rébellion en+récession en+résistance en+résonance en+scène en+service en+transe en+vigueur
    en+ébullition en+éruption
  être: de+accord de+avis en+activité en+baisse en+cause en+colère en+concurrence en+conflit en+construction
    en+contact en+contradiction en+cours en+crise en+danger en+difficulté en+droit en+déclin en+désaccord
    en+fuite en+grève en+guerre en+hausse en+jeu en+marche en+mesure en+mouvement en+négociation en+possession
    en+péril en+relation en+retard en+service en+usage en+vente en+vigueur en+voyage sous+contrôle sous+influence
    sous+pression sous+surveillance à+disposition à+recherche à+écoute à+étude
  prendre: ampleur avance commandement confiance connaissance conscience contrôle courage de+assaut effet
    en+affection en+amitié en+charge en+chasse en+compte en+considération en+défaut en+faute en+filature
    en+horreur en+location en+photo en+pitié essor fin fuite goût gravité habitude importance nationalité
    peur possession pouvoir profondeur proportion retard sous+protection teinte valeur vitesse
  tomber: dans+coma dans+excès dans+misère dans+oubli de+accord en+admiration en+disgrâce en+décadence
    en+dépression en+désuétude en+extase en+faillite en+panne en+ruine en+syncope sous+charme sous+contrôle
    sous+domination sous+influence
  rester/demeurer: en+activité en+alerte en+contact en+fonction en+service en+suspens en+vigueur sous+contrôle
    à+disposition
  maintenir: confiance contact contrôle effort embargo en+activité en+détention en+service en+vie en+vigueur
    en+état ordre pression relation sous+contrôle équilibre
  tenir: en+estime en+respect en+échec sous+contrôle à+courant à+disposition à+jour à+écart
  avoir: en+charge en+horreur en+possession sous+contrôle à+charge à+disposition
  placer: en+détention en+garde en+liquidation en+observation en+quarantaine en+redressement sous+autorité
    sous+contrôle sous+protection sous+surveillance sous+tutelle
  passer: en+jugement sous+contrôle à+acte à+action à+attaque à+aveu à+offensive à+vote
  venir: en+aide à+aide à+expiration à+rescousse à+secours à+échéance
  arriver/parvenir: à+accord à+compromis à+conclusion à+consensus à+expiration à+maturité à+pouvoir à+solution
    à+terme à+échéance
  aboutir: à+accord à+compromis à+conclusion à+échec
  mener: à+ruine à+terme à+victoire à+échec
  porter: à+attention à+connaissance à+pouvoir à+ébullition
  soumettre: à+analyse à+approbation à+contrôle à+examen à+interrogatoire à+pression à+référendum à+test
    à+torture à+vote à+épreuve à+évaluation
  partir: en+campagne en+exil en+guerre en+quête en+retraite à+assaut à+conquête à+découverte à+recherche
  sortir: de+clandestinité de+coma de+crise de+oubli de+récession de+silence
  sombrer: dans+alcoolisme dans+chaos dans+dépression dans+désespoir dans+folie dans+oubli
  plonger: dans+chaos dans+coma dans+crise dans+désarroi dans+embarras
  laisser: en+liberté en+suspens à+abandon à+disposition
  réduire: en+esclavage à+impuissance à+silence
  induire: en+erreur
  éclater: de+rire en+sanglot
  lancer: campagne changement concours construction consultation dans+aventure dans+bataille dans+carrière
    enquête libéralisation mission opération politique procédure recherche réforme travail à+conquête
    à+poursuite à+recherche étude
  entamer: campagne carrière conversation descente dialogue discussion débat démarche grève négociation
    pourparler processus procédure réflexion tournée traitement travail voyage étude
  engager: action bataille combat conversation dialogue discussion débat démarche lutte négociation poursuite
    procédure réflexion réforme
  entreprendre: action annulation campagne carrière conquête construction démarche expédition programme
    recherche réalisation réforme travail voyage écriture étude œuvre
  commencer: activité carrière enquête formation intervention tournée traitement travail étude
  débuter: activité carrière enquête formation tournée traitement travail étude
  amorcer: descente dialogue déclin reprise retour virage
  ouvrir: conférence dialogue discussion débat enquête hostilité négociation procédure
  nouer: alliance amitié contact dialogue lien partenariat relation
  établir: communication contact coopération dialogue liaison relation
  lier: amitié connaissance conversation
  poursuivre: activité carrière combat dialogue discussion débat développement effort enquête lutte négociation
    processus progression recherche réflexion surveillance traitement travail voyage étude
  continuer: activité carrière combat discussion effort enquête lutte négociation progression recherche
    traitement travail voyage étude
  reprendre: activité combat confiance connaissance conscience contact contrôle courage dialogue discussion
    entraînement espoir lutte négociation possession travail étude
  arrêter/interrompre: activité carrière traitement travail étude
  cesser: activité combat hostilité travail
  terminer/achever: carrière formation mandat mission travail étude
  abandonner: combat espoir lutte poursuite recherche étude
  rompre: contact dialogue négociation relation
  perdre: appétit capacité confiance connaissance conscience contact contrôle courage crédibilité droit
    espoir foi habitude importance indépendance influence intérêt liberté maîtrise mémoire patience pouvoir
    sommeil soutien usage valeur équilibre
  garder: avantage calme confiance contact contrôle espoir habitude liberté maîtrise silence souvenir
    équilibre
  conserver: avance avantage contrôle droit espoir indépendance influence pouvoir souvenir
  retrouver/recouvrer: calme confiance espoir indépendance liberté mémoire santé usage équilibre
  gagner: confiance en+efficacité en+importance en+influence en+popularité en+puissance en+visibilité
    estime respect soutien
  acquérir: autonomie certitude compétence connaissance conviction célébrité droit expérience importance
    indépendance notoriété réputation
  obtenir: accord accès autorisation contrôle droit indépendance reconnaissance soutien succès victoire
  trouver: accord bonheur compromis courage équilibre
  contracter: alliance dette habitude infection maladie mariage obligation
  attraper: grippe maladie rhume
  atteindre: accord compromis consensus perfection équilibre
  conclure: convention débat négociation paix traité vente
  instaurer: contrôle dialogue
  regagner: confiance
  initier: processus
  endosser: responsabilité
  clore: débat
  développer: relation
classes:
  action: abandon abolition abstention accomplissement accès acte action activité addition admission adoption
    affectation agissement ajout aménagement animation annulation application approvisionnement arrestation
    arrêt articulation attribution blocage campagne camping canalisation capture carrière chargement chasse
    classement clôture collecte commercialisation comportement composition concrétisation conditionnement
    conduite conservation consommation construction contrôle coordination correction création cuisine
    desserte diffusion distribution dosage douche draft déblocage décharge déclenchement décoration délimitation
    délivrance démantèlement démarche démarrage démission démolition démontage déploiement dépôt désignation
    déversement effort engagement enregistrement entraide entraînement envoi escale exclusion exercice
    exploit exploitation expulsion extraction extradition exécution fabrication fermeture fixation fonctionnement
    fondation forage fortification fourniture fréquentation gestion halte implantation improvisation inaction
    incinération initiative inscription insertion installation instauration intervention introduction
    intérim irrigation isolation lancement levée libération licenciement livraison localisation maintien
    manipulation manuvre marquage mesure mise mission mobilisation moisson monnayage monoculture montage
    mouillage mélange ménage nettoyage nomination obtention occupation octroi opération organisation ouverture
    partage participation passage peinture performance permanence pilotage placement planification pondération
    pose pratique prestation prise processus procédure production programmation projection promotion précaution
    prélèvement préparatif préparation publication pêche raffinage ratification reconstitution reconstruction
    recours recrutement recyclage redéploiement remise remplacement renvoi report repos reprise reproduction
    représentation restauration retenue retrait retraite réalisation récolte récupération rédaction réglementation
    régulation rénovation réouverture réparation répartition répétition réutilisation sacrifice service
    signalisation signature spécification stage stationnement stockage subsistance suppression surpêche
    suspension séchage séjour sélection tentative tir tirage tourisme traction traduction transmission
    transport transposition travail tâche usage utilisation zonage éclairage écriture édification élaboration
    élevage élimination émission éradication étiquetage évacuation
  motion: afflux agitation applaudissement arrivée ascension bond chute circulation course cri danse descente
    départ déplacement entrée exil exode expédition flux franchissement fuite geste immigration jet marche
    migration mouvement navigation parcours pas poussée pèlerinage pénétration randonnée regard remontée
    retour rire ronde rotation saut sortie souffle sourire tour tournée trajet transit tremblement venue
    virage visite vol voyage échappement élan émigration évasion
  speech: accusation affirmation affirmative alarme alerte allocution allusion allégation annonce appel
    approbation argument argumentation assentiment assignation attestation autorisation avertissement
    aveu bienvenue candidature certification citation clarification commentaire communication compliment
    condamnation confession confirmation conseil contestation convocation critique demande description
    discours déclaration définition démonstration dénonciation encouragement exagération excuse explication
    exposé expression formulation félicitation hommage indication information insulte interdiction interrogation
    invitation justification mensonge mention message motion notification négation objection offre ordre
    parole plaidoyer plainte prescription prière proclamation promesse promulgation propagande propos
    proposition protestation précision présentation pétition question rappel recommandation refus rejet
    remarque remerciement renseignement reportage requête revendication rumeur récit référence réponse
    réservation révélation suggestion témoignage veto vœu éclaircissement éloge énumération évocation
  study: analyse apprentissage audit bilan calcul classification comparaison constat constatation diagnostic
    découverte enquête essai estimation examen expertise exploration expérience expérimentation fouille
    identification inspection interprétation inventaire investigation lecture observation prévision psychanalyse
    recensement recherche réexamen révision réévaluation sondage suivi surveillance synthèse test vérification
    écoute étude évaluation
  meeting: accord arrangement audience audition challenge championnat colloque compromis compétition concert
    concertation concile conciliation concours conférence congrès consultation conversation culte célébration
    cérémonie demi-finale dialogue discussion débat déjeuner délibération entente entretien exposition
    festival finale forum fête inauguration interview investiture jeu manifestation mariage match messe
    négociation olympiade pacte plénière pourparler procès rencontre rendez-vous repas rite round référendum
    réunion scrutin session show soirée sommet spectacle séance séminaire tournage tournoi vote élection
    épreuve évènement événement
  conflict: affrontement agression assaut attaque attentat bataille blocus bombardement boycott brouille
    châtiment combat concurrence conflit confrontation conquête contentieux controverse coup croisade
    destruction différend déportation embargo frappe grève guerre guérilla heurt incursion ingérence intimidation
    invasion litige lutte menace obstruction offensive opposition oppression persécution polémique poursuite
    pression querelle raid reconquête revanche répression résistance révolte révolution sanction surenchère
    triomphe victoire épuration
  offence: abus assassinat atrocité atteinte blanchiment bêtise clientélisme contrebande contrefaçon corruption
    crime criminalité discrimination dumping délinquance délit dérapage détournement enlèvement erreur
    escroquerie falsification farce faute fraude gaspillage génocide harcèlement holocauste infraction
    injustice irrégularité manquement massacre meurtre non-respect négligence népotisme oubli outrance
    pillage prostitution péché suicide terrorisme tort torture trafic trahison traite violation violence
  care: accompagnement accueil aide alimentation appui arbitrage asile assistance bienfait charité cours
    cure défense encadrement enseignement faveur formation garantie garde instruction leçon médiation
    protection préservation prévention réception réhabilitation réinsertion sauvegarde sauvetage secours
    sensibilisation soin soutien supervision traitement tutelle vaccination éducation
  transaction: achat acquisition apport bénéfice caution cession cofinancement commande commerce compensation
    concession contrepartie contribution don donation dotation dédommagement dépense emprunt exportation
    financement gage gain importation imposition indemnisation investissement location paiement payement
    profit prêt pénalité rabais rachat recouvrement redistribution remboursement récompense rémunération
    spéculation subvention tarification taxation transaction transfert vente versement échange épargne
  change: aboutissement absorption accroissement accumulation accélération achèvement adaptation adhésion
    aggravation ajustement allongement allégement altération amaigrissement amendement amélioration apparition
    approfondissement assainissement assouplissement atténuation augmentation avance avancée avènement
    baisse banalisation bouleversement centralisation cessation changement communautarisation concentration
    consolidation convergence conversion croisement croissance différenciation dilution diminution disparition
    dispersion dissolution diversification division décentralisation déclin décolonisation déformation
    dégradation délocalisation démocratisation dérive déroulement déréglementation désarmement désertification
    désintégration détachement détente détérioration développement effondrement enrichissement escalade
    essor expansion expiration extension extinction flambée fluctuation fragmentation fusion gestation
    globalisation harmonisation hausse hydrogénation inclusion inflation innovation intensification interruption
    intégration libéralisation limitation légalisation marginalisation modernisation modification mondialisation
    montée multiplication mutation naissance normalisation parution perfectionnement privatisation progression
    progrès prolifération prolongation prolongement préadhésion ralliement rapprochement rationalisation
    reconversion recul redressement regroupement relance renaissance renationalisation renforcement renouveau
    renouvellement renversement restriction restructuration rupture réconciliation réduction réforme régionalisation
    régression régularisation régénération réorganisation résurgence rétablissement réunification réussite
    réveil saturation simplification stabilisation stimulation subdivision succession succès survie sécession
    séparation tournant transformation transition unification valorisation variation vieillissement élargissement
    éloignement émancipation émergence épanouissement érosion évolution
  harm: accident addiction anomalie avalanche blessure bogue bug calamité cancer carence catastrophe chaos
    choc choléra chômage coma contamination coupure crise crue danger difficulté distorsion dommage douleur
    drame dysfonctionnement décès défaillance défaite défaut déficience déficit dégât dépression désastre
    déséquilibre détention détresse entrave esb esclavage explosion faiblesse faillite faim famine fardeau
    fatigue fracture handicap impasse incendie incident inconvénient inondation insuffisance insécurité
    intempérie isolement lacune mal maladie malaise malheur manque martyre misère mort mortalité naufrage
    obstacle pathologie pauvreté peine perte perturbation peste plaie pollution privation problème préjudice
    pénurie péril ravage retard revers risque ruine récession scandale sida sinistre souffrance surcharge
    symptôme syndrome sécheresse séisme toxicomanie tragédie tremblante trouble échec épidémie épizootie
  feeling: admiration affection ambition amour angoisse antisémitisme anxiété appréhension ardeur aspiration
    attachement attente autosatisfaction besoin bien-être bonheur cauchemar colère compassion confiance
    crainte déception dépit désintérêt désir embarras enthousiasme envie espoir espérance fierté frustration
    goût gêne haine honte horreur hostilité humeur impatience indifférence indignation inquiétude insatisfaction
    intérêt joie motivation mécontentement méfiance mépris optimisme passion peur plaisir préférence préoccupation
    racisme rage reconnaissance regret respect satisfaction scrupule sentiment solidarité souci souhait
    stress surprise sympathie tentation terreur volonté xénophobie émotion
  thought: acceptation approche appréciation attention attitude avis but certitude choix compréhension
    conception conclusion confusion connaissance conscience consensus considération conviction croyance
    dilemme doute décision désaccord détermination expectative finalité foi hypothèse idée ignorance illusion
    imagination impression incertitude inspiration intention jugement malentendu méditation mémoire notion
    objectif opinion orientation pensée perception perspective plan politique position projet préjugé
    prétention raisonnement réaction réflexion réserve résolution rêve savoir scepticisme solution soupçon
    souvenir stratégie tactique thèse vision vue
  power: apanage aptitude atout autodétermination autonomie autorité avantage capacité chance charge citoyenneté
    commandement compétence contrainte dette devoir dispense domination droit dérogation exemption exigence
    faculté franchise habilitation immunité impossibilité impunité incapacité indépendance liberté mandat
    maîtrise monopole nationalité nécessité obligation occasion opportunité option possession possibilité
    potentialité potentiel pouvoir primauté priorité privilège prérogative présidence puissance responsabilité
    règne souveraineté statut talent tyrannie vocation éligibilité
  relation: absence adéquation alliance amitié analogie ancrage appartenance attraction coexistence cohabitation
    cohésion collaboration compatibilité complémentarité conformité connexion conséquence contact contradiction
    contraste coopération correspondance différence disparité distinction divergence décalage dépendance
    effet fonction fraternité harmonie impact implication impulsion incidence influence interaction interférence
    inégalité liaison lien origine paix parité partenariat provenance proximité présence relation ressemblance
    retombée répercussion résultat rôle soumission sous-représentation supériorité symbiose synergie union
    voisinage écart égalité équilibre
  quality: abondance acharnement additionnalité allure ambiguïté ampleur amplitude apparence arrogance
    arôme audace authenticité beauté calme caractère caractéristique chaleur charme clarté cohérence complaisance
    complexité compétitivité confidentialité consistance constance continuité courage courtoisie créativité
    crédibilité célébrité densité dignité diligence dimension disponibilité diversité durabilité dynamisme
    dévouement efficacité employabilité empressement envergure exactitude excellence facilité faisabilité
    fermeté fiabilité flexibilité force fragilité fréquence gentillesse grandeur gratuité gravité grossesse
    génie générosité habitude hauteur homogénéité honneur honnêteté humilité humour hypocrisie identité
    importance imprécision incohérence incompétence inertie inexistence insistance instabilité instinct
    intelligence intensité intolérance intransigeance intégrité irrecevabilité irresponsabilité justesse
    lenteur lisibilité longueur légalité légitimité magnitude maternité maturité mentalité mobilité modernité
    modestie modération multiplicité mérite notoriété obstination odeur opacité originalité particularité
    patience perfection personnalité pertinence poids popularité portée prestige probabilité productivité
    professionnalisme profondeur propreté prospérité prudence qualité rapidité rendement renom renommée
    rentabilité représentativité richesse rigueur réactivité réalisme réflexe régularité réputation rétroactivité
    sagesse santé saveur sens sensibilité signification sincérité sismicité souplesse spécificité stabilité
    suffisance sécurité sérieux sérénité sévérité sûreté taille température tendance teneur tolérance
    transparence traçabilité uniformité universalité urgence utilité valeur validité vertu viabilité vice
    vigilance vigueur visibilité vitesse volatilité volontarisme véhémence vérité égoïsme épaisseur équité
    étendue
  text: acronyme agenda album alinéa annale annexe archive armoirie arrêté article avant-projet bible
    bibliographie biographie blog brevet bulletin caricature carte catalogue certificat chanson chant
    chapitre charte chronique chèque clause clip code comics communiqué compilation comédie considérant
    constitution conte contrat convention copie corpus courrier dessin diplôme directive document documentaire
    documentation dossier décret exemplaire extrait facture feuilleton fiche fiction film formule fresque
    gravure hebdomadaire histoire illustration image journal lettre licence liste livre logo loi légende
    législation magazine manga manifeste mantra manuel manuscrit menu mot musique mélodie mémorandum métrage
    note nouvelle opéra ordonnance ouvrage page palmarès paragraphe partition phonogramme photo photographie
    phrase portrait poème poésie procès-verbal programme protocole psaume publicité quotidien rapport
    recette recueil registre revue roman rubrique règlement résumé saga schéma scoreboard script sculpture
    scénario single slogan sous-point tableau testament texte titre traité trilogie uvre version vidéo
    visa ébauche écrit édition épisode évangile œuvre
  abstract: abstraction accent acquis actualité adresse affaire agriculture algorithme alibi alternative
    ambiance angle appellation aquaculture architecture arrière art artisanat aspect assise assurance
    atmosphère attribut audiovisuel aventure aviation axe aéronautique bac baccalauréat ban bas base baseball
    basket basketball biais biodiversité bioluminescence blanc blues bouddhisme bourse bout boxe branche
    bruit bureaucratie cadre calendrier capitalisme carré cas catégorie cause centralisme cercle change
    chimie chose cible cinéma circonstance circuit civilisation classe climat codécision collection comitologie
    communisme complément composante comptabilité compte concept condition conditionnalité configuration
    conjoncture constante contenu contexte contraire coordonnée corollaire couleur courant coutume couverture
    critère culture cycle cyclisme dessous dessus destin devise dialectique dictature diplomatie direction
    discipline dispositif disposition divertissement doctorat doctrine dogme domaine donnée droite dynamique
    défi démagogie démocratie démographie dénominateur dénomination détail emploi empreinte enjeu ensemble
    entité environnement esprit espèce essentiel européanisme exception exemple existence extrémisme extrémité
    face facette facteur faille fait fascisme fatalité façon figure file filière fin finance fiscalité
    fonctionnalité fond fondement foot football format forme froid gamme gauche genre gouvernance grade
    gris grâce généralité géographie géométrie hasard haut hiérarchie hockey hygiène héritage idéologie
    indicateur indice industrie informatique ingénierie interface internet invention inverse islam issue
    jargon joug jurisprudence justice label langage langue large libéralisme lieu ligne limite littérature
    logique loisir long luxe magie management manière marché marketing marque mathématique matière matrice
    milieu miracle modalité mode modèle monde morale motif moyen mystère mythologie mécanique mécanisme
    médecine méthode méthodologie métier nationalisme nature nazisme niveau noir nom norme nouveauté nuance
    nucléaire occurrence ombre onde optique paradigme paradoxe parallèle paramètre patrimoine patriotisme
    philosophie physique phénomène pic pivot plaisance pluralisme point polo pop populisme pornographie
    poste preuve principe problématique procédé profession profil propriété protectionnisme préalable
    précédent prénom préretraite prétexte psychologie qualificatif qualification race radiation raison
    rang reflet reggae relais religion repère ressort ressource reste rhétorique rouge routine rudiment
    rugby rythme règle réalité régime réseau science scolarité secret secteur section sexe sidérurgie
    signal signe silence situation ski socialisme sort sorte souche source sous-famille spectre sphère
    spirale sport spécialité standard statistique structure style stéréotype subsidiarité suffrage suite
    sujet support suspens sylviculture symbole système séquence série tabou technique technologie tennis
    tension terme thème thématique théologie théorie théorème ton toponyme totalitarisme trace tracé tradition
    trait trame triangle type typologie télécommunication télécommunications téléphonie unanimité univers
    variable variante variété vecteur vert vide vie vocabulaire voix volet web âme échelle échelon écho
    écologie économie écosystème égide élément énergie équation équivalent équivoque étalon étape état
    éthique éventail éventualité évidence
  thing: acide acier additif adn agrégat aile air alcool algue aliment allumette ambulance amphibien anchois
    animal anneau antibiotique appareil araignée arbre arc arme armement armure arsenal artillerie artère
    assiette astéroïde atome autel auto automobile autruche avion azote bactérie baguette bain ballast
    balle ballon banc bande bandeau barrage barre barrière bateau batterie bec berceau bien bijou billet
    bière bloc blé bobine bois boisson bombardier bombe bouche bouclier boue bougie bouillon bouteille
    bouton boîte bras brebis brique brome bronze buf bus bâtiment bâton bétail béton bête cacao cadeau
    cadmium café cahier caisse calcium camion caméra cannabis canne canon cape caravane carbone carburant
    carcasse cargaison cascade casque casquette catalyseur ceinture cellule cendre cerveau chapeau char
    charbon charrue chat chaton chaudière chaussure chaîne cheval cheveu chien chienne chocolat chromosome
    chêne cigarette citerne cloche clé codon coeur coffre cognac colle colonne compartiment composant
    composé compteur constellation convoi coque corde corne corps costume coton cou couche coupe couronne
    couvert cristal croissant croix crâne crème créature cube cuir cuirassé cuivre cur cuve cylindre câble
    céramique cœur denrée dent dessert diamant dioxine dioxyde disque doigt dos dragon drapeau drogue
    dvd déchet décor eau emballage encoche engin enveloppe enzyme essence fantôme farine faune fauteuil
    femelle fenêtre fer feu feuille fibre fil filet flamme flanc fleur flore flot flèche fossile four
    fourchette fourrure fragment fraise frein fret fromage fruit fumée fuselage fusil fusée galette gaz
    gel germe glace gorge grain graine grenade grille guitare gâteau gène haricot herbe huile hydrocarbure
    hélice infrastructure ingrédient insecte instrument ivoire jambon jouet jus lait lama lampe lance
    lanceur larme larve laser levier lion liquide lit logiciel loup lumière lune lunette lépidoptère machine
    maillot main mammifère manche marchandise marteau martinet marée masque matériau matériel mercure
    mets meuble miroir mobile mobilier molécule monstre morceau mosaïque moteur moto moule mouton munition
    mur muscle mâle médaille médicament métal nappe navette navire neige nez nid noix nourriture noyau
    nuage objet oeil oie oiseau olive olivier oléoduc orange ordinateur oreille organe orgue ouragan outil
    ovin pain palmier pan panneau papier papillon paquet parquet particule passereau patte pavillon peau
    pelage pendule phosphore piano pied pierre pignon pilier pilori pizza pièce piège plafond planche
    plante plaque plastique plat plomb pluie plumage plume pneu poche pointe poire pois poisson polluant
    pomme porc portail porte portefeuille poubelle pouce poudre poule produit proie protéine précipitation
    pvc pâte pétrole pétrolier queue racine radio rail raisin rame rayon remède retardateur rideau roche
    rose roue ruban réacteur réservoir résidu sable sabre sac salade sang satellite sauce saucisse sceau
    scotch semence serpent serveur singe soleil sonnette statue substance sucre sushi sédiment sélénium
    tabac table tablette tache tapis tatouage taureau tempête tenue textile thé tigre timbre tissu toile
    toilette toit tomate touche tourbe train tramway travée tremplin trombone trophée trésor trône tube
    téléphone télévision tête uniforme uranium urne utérus vache vague vaisseau vapeur vase vent ventre
    verre vestige viande vigne vin virus vis visage voiture volant végétal végétation véhicule vélo vêtement
    whisky âne échantillon éclat écorce écran électricité électron épaule épave épée équipement étiquette
    étoile œil œuf
  person: abbé abonné académie acheteur acteur actionnaire activiste adepte adhérent adjoint administrateur
    administration admirateur adolescent adulte adversaire affréteur agence agent agriculteur ailier albanais
    allemand allié amateur ambassadeur ami amie amiral américain analyste ancêtre ange anglais animateur
    apprenti apôtre arabe arbitre archevêque architecte armateur armée artisan artiste assassin assemblée
    assistant association assureur athlète attaquant auditeur aumônier auteur autrichien avant-garde avocat
    aîné bailleur banque banquier baron bassiste bataillon batteur beau-père bibliothécaire biographe
    blessé boulanger boxeur brigade britannique bébé bénéficiaire bénévole cabinet canadien candidat capitaine
    capitaliste cardinal cartel catalan catcheur catholique cavalerie cavalier champion chancelier chancellerie
    chanteur chantre chasseur chef chercheur chevalier chinois chrétien chypriote chômeur chœur cinéaste
    citoyen civil clan clergé client clientèle club coalition collaborateur collectif collectivité collègue
    colon colonel combattant comité commandant commando commentateur commerçant commissaire commission
    communauté compagnie compagnon compatriote complice compositeur comte comédien concepteur concitoyen
    concurrent condamné conducteur confédération congrégation conjoint conseiller conservateur consommateur
    constructeur consul contribuable contrôleur coopérant coordinateur coprésident corporation coupable
    couple cour coureur cousin coéquipier criminel créateur cultivateur dame danois demandeur dessinateur
    diable dictateur dieu diplomate diplômé directeur directoire directrice dirigeant disparu dissident
    distributeur docteur donateur douane duc duo dynastie débutant décideur déesse défenseur défunt délinquant
    délégation délégué démocrate démon déporté député déshérité détenteur détenu empereur employeur employé
    enfant ennemi enseignant entourage entraîneur entrepreneur entreprise envoyé escadre escadron esclave
    espagnol essayiste ethnie européen eurosceptique expert exploitant explorateur extrême-droite exécutant
    fabricant famille femme fermier fidèle filiale fille fils financier firme flotte fonctionnaire fondateur
    footballeur fou foule fournisseur français frère fumeur fédéraliste fédération garant gardien garçon
    gendarme gendarmerie gens gestionnaire gouvernement gouverneur grand-père grec groupe groupement guide
    guitariste général génération géologue gérant habitant handicapé haut-représentant historien homme
    homologue humain humanité héritier héros héroïne hôte immigré imprimeur indien individu industriel
    infanterie infirmier ingénieur inspecteur instance institut institution insurgé intellectuel intendant
    interlocuteur intermédiaire interprète intervenant investisseur irlandais israélien italien japonais
    jeune jeunesse joueur journaliste juge juif juridiction juriste jury kosovar lauréat leader lecteur
    libéral lieutenant lignée ligue lobby lord loyaliste légion législateur macédonien madame mafia magistrat
    maire major majorité malade manifestant marchand mari marin marine marquis martyr maréchal mathématicien
    maître membre mercenaire metteur milice militaire militant mineur ministre ministère minorité missionnaire
    mme moine monsieur multinationale municipalité musicien musulman mère médecin média médiateur narrateur
    nation nationaliste neveu noblesse notaire nourrisson néerlandais négociateur observateur occupant
    office officier oncle ong opposant opticien opérateur orateur orchestre organisateur organisme otage
    ouvrier pair palestinien panel pape parent parlement parlementaire partenaire parti participant particulier
    partisan passager pasteur patient patriote patron pauvre paysan pdg peintre penseur personnage personne
    personnel peuple pharaon philosophe photographe physicien pianiste pilote pirate pme police policier
    politicien pollueur pompier population porte-parole porteur portugais poète presse prieur prince princesse
    prisonnier proche procureur producteur professeur professionnel promoteur prophète propriétaire protagoniste
    protecteur prédécesseur préfet président prêtre public pèlerin père pêcheur questeur radical rapporteur
    rebelle reine représentant responsable ressortissant retraité riche rival roi rom romain romancier
    roumain russe réalisateur rédacteur réfugié régiment républicain république résident sage saint salarié
    sans-abri sans-papiers sapeur scientifique sculpteur scénariste secrétaire secrétariat seigneur serbe
    serviteur signataire sinistré socialiste sociologue société soldat souverain spectateur sportif spécialiste
    spéculateur stagiaire star successeur supérieur suspect suédois syndicat syrien sénat sénateur sœur
    technicien templier terroriste théologien tibétain tireur titulaire touriste traducteur travailleur
    travailliste tribu tribunal trio trompettiste troupe trust tueur turc téléspectateur témoin université
    usager utilisateur vainqueur valet vedette vendeur veuve vicaire vice-président vice-présidente vicomte
    victime vierge visiteur voisin volontaire votant voyageur vétérinaire économiste écrivain éditeur
    électeur éleveur élite élu élève épouse époux équipage équipe étranger étudiant évêque
  place: abri abside aciérie affluent agglomération aire alentours algérie allemagne ambassade amont amérique
    angleterre appartement archipel argentine arrondissement atelier autoroute avenue aérodrome aéroport
    baie banlieue bar barcelone bassin bastion bibliothèque bord bordure bosnie boucherie boulevard bourg
    bourgogne boutique bretagne bruxelle brésil bureau cabaret cabine californie camp campus canada canal
    canton cap capitale carrefour casino cathédrale cave centrale centre chalet chambre champ chantier
    chapelle chemin chicago château ciel cimetière circonscription cirque citadelle cité clinique clocher
    coin col colline collège colonie comarque commissariat commune complexe comté confluent conservatoire
    continent corridor couloir coupole couvent croatie crypte côte côté demeure destination digue diocèse
    district domicile donjon duché département désert détroit dôme empire emplacement enceinte endroit
    enfer entrepôt espace espagne est estuaire extérieur falaise faubourg façade fleuve floride fontaine
    forteresse forêt fosse fossé foyer front frontière galaxie galerie garage gare gisement globe golfe
    gouffre grèce guichet gîte habitat habitation hall hameau havre hongrie horizon hotel hémicycle hôpital
    hôtel immeuble imprimerie indonésie intersection intérieur irlande israël itinéraire jardin jungle
    laboratoire lac lagune lande librairie littoral local localité logement londre lycée macédoine magasin
    mairie maison malte manufacture mare massif mer mexique mine monastère mont montagne monument mosquée
    moulin musée métro métropole nef nord nord-est nord-ouest observatoire océan orbite oued ouest outre-mer
    palais palestine paradis parc parcelle parking paroisse patrie pays paysage pente phare piscine piste
    place plage plaine plantation planète plateau pologne pont port portugal prieuré principauté prison
    provence province pré préfecture puits pyramide péage péninsule périmètre périphérie pôle quai quartier
    refuge relief restaurant rive rivière route rue ruisseau russie récif région résidence sahara salle
    salon sanctuaire savoie scène seigneurie sein sentier serre site siège sol sous-sol spa stade stand
    station studio sud sud-est sud-ouest suisse supermarché surface suède sépulture temple terrain terrasse
    terre territoire théâtre tombe tombeau tribune tronçon trottoir trou tunisie tunnel usine val vallée
    vignoble villa village ville voie voierie volcan wilaya zone école écurie édifice église émirat équateur
    établissement étage étang évêché île îlot
  time: anniversaire année antiquité août après-midi aube automne avenir avril commencement créneau date
    demi-heure dimanche durée début décembre décennie délai enfance fois février heure hiver horaire instant
    intervalle janvier jeudi jour journée juillet juin laps lendemain lundi législature mai mardi mars
    matin mercredi mi-temps midi millénaire minuit minute mois moment novembre nuit octobre passé phase
    printemps présent pâques période rentrée saint-valentin saison samedi seconde semaine semestre septembre
    siècle soir temps trimestre vacance veille vendredi âge ère échéance époque éternité été
  quantity: accise actif allocation altitude amende argent budget capital cent centaine centime chiffre
    cinquantaine coût crédit degré demi demie diamètre distance dizaine dollar dose double débit effectif
    euro excès excédent fonds fortune fraction frais franc gramme hectare impôt indemnité intégralité
    kilo kilogramme kilomètre litre lot marge masse maximum mile mille milliard millier milligramme millimètre
    million minimum moitié monnaie montant moyenne multitude mètre nombre numéro paire part partie pension
    pib plupart pnb poignée pourcent pourcentage prime prix proportion quantité quarantaine quart quinzaine
    quota record reliquat revenu salaire score segment seuil somme stock superficie surcroît tarif taux
    taxe tiers tonnage tonne total totalité tranche trentaine tva unité vingtaine volume watt yen zéro
    écu
event_nouns: abdication abrogation accession accouchement acquittement adjonction affaiblissement agonie
  agrandissement agressivité allaitement allègement amertume amnésie amnistie angine annexion anorexie
  anticipation apaisement apathie arythmie assimilation automatisation avancement aversion baignade bagarre
  bienveillance blâme bravoure bronchite calomnie capitulation censure chagrin clémence collision colonisation
  commémoration complicité complot confiscation conjonctivite consécration conspiration constipation contraction
  convalescence convulsion couronnement cruauté culpabilité débarquement découragement déduction défiance
  défilé dégoût délire déménagement dépassement désespoir déshydratation désobéissance destitution détection
  diffamation digestion divulgation eczéma embauche embolie embuscade émeute empoisonnement emprisonnement
  endettement enterrement épuisement éruption espionnage étonnement fécondation fidélité fusillade gratitude
  guérison hospitalisation hypoglycémie imitation impuissance incarcération incitation incompatibilité
  inculpation inflammation inhalation inhibition initiation insurrection intoxication irritation ivresse
  jalousie lassitude liquidation loyauté maintenance mélancolie méningite mutinerie nationalisation nécrose
  neutralité nostalgie obéissance œdème offense omission orgueil persévérance pessimisme précarité propagation
  prospection provocation purification rancune rapatriement rassemblement réadaptation récidive reddition
  rééducation réélection refonte rémission renoncement repli réplique résignation résiliation restitution
  rétention révocation riposte rivalité sabotage scission sécrétion séduction sevrage sollicitation somnolence
  soulagement soulèvement stérilisation substitution surdosage tachycardie tendresse thrombose timidité
  tricherie ulcère urticaire usurpation validation vengeance vomissement vulnérabilité
other_nouns: tante pharmacien chirurgien escalier ferme chaise armoire valise tasse couteau cuillère clavier
  pistolet chemise robe pantalon manteau violon comprimé gélule flacon seringue aiguille stylo notice
  plasma urine jambe genou os poumon foie rein estomac veine or sel légume riz beurre rat souris lapin
  an matinée week-end centimètre fichier
