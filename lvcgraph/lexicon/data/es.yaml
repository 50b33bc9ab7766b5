# Model-labelled: written from knowledge of the language, without consulting any corpus.
# docs/lexicon.md explains each key.
light_verbs: hacer tener dar tomar realizar sufrir cometer efectuar llevar prestar ejercer mantener recibir
  sentir padecer presentar poner echar practicar experimentar desarrollar desempeñar lanzar adoptar emitir
  formular ofrecer jugar correr pasar guardar rendir librar celebrar ejecutar gozar poseer brindar pegar
  disputar pronunciar impartir perpetrar proceder sostener cursar dictar interponer asumir plantear
usually:
  hacer: aclaración actuación acusación adelanto advertencia afirmación ahorro ajuste alusión amenaza
    anuncio análisis aparición aportación aporte apuesta argumentación asamblea ataque atletismo autocrítica
    avance baile balance baloncesto balonmano broma búsqueda cambio caminata campaña campeonato comentario
    comparación compra comprobación concesión concurso confesión consulta contraataque contrabando contragolpe
    contratación contribución corrección crítica cursillo cálculo cómputo danza debut declaración dejación
    delimitación demostración denuncia descripción descubrimiento designación desvío diagnóstico discurso
    disparo distinción donación donativo dumping ejercicio elección elogio encuesta entrega entrevista
    envío escala escalonamiento esfuerzo especificación estimación estudio evaluación exclamación excursión
    exhibición experimento explicación exploración exposición formulación gestión gesto gira grabación
    guiño hallazgo homenaje huelga incursión insinuación inspección intento intentona interpelación interpretación
    intervención inversión investigación invitación jugada juramento labor lectura llamada llamado llamamiento
    maniobra medición mejora mención modificación movimiento mueca natación objeción observación oferta
    operación pago papeleo parada pausa pedido petición planteamiento ponderación ponencia precisión predicción
    pregunta presentación previsión progreso promesa pronunciamiento pronóstico proposición propuesta
    prueba ratificación reagrupación reajuste reciclaje reclamación reclamo recomendación reconocimiento
    recordatorio recorrido recuento reevaluación referencia referéndum reflexión reforma reformulación
    remontada reorganización repaso replanteamiento repliegue reproche reserva resumen retención revelación
    reverencia revisión sacrificio salto saneamiento seguimiento seña simplificación solicitud sugerencia
    suposición sustracción tarea tenis tentativa trabajo traducción tramitación transbordo transferencia
    trasvase uso valoración vertido viaje visita volea voleibol énfasis
  tener: acceso accidente actitud actuación afán aguante alteración altercado amabilidad ambición anomalía
    aspiración bondad capacidad certeza certidumbre charla coherencia comportamiento conducta confianza
    conocimiento consciencia consecuencia contacto contractura contusión conversación convicción cortesía
    costumbre creatividad crecimiento curiosidad cáncer debate deferencia derecho desencuentro deseo dificultad
    dignidad dilema discusión disputa dolor duda duración efecto encuentro enemistad enfermedad enfrentamiento
    esperanza expectativa experiencia fe fiabilidad fiebre finalidad firmeza fricción función habilidad
    hambre hematoma impacto importancia imposibilidad impresión incapacidad incidencia inexactitud influencia
    ingenio instinto insuficiencia integridad intención interés lesión litigio madurez malentendido mentalidad
    miedo minusvalía necesidad objetivo obligación opinión oportunidad osadía paciencia papel participación
    parálisis pelea pericia pesadilla pleito posibilidad preferencia prelación prerrogativa presentimiento
    pretensión primacía probablidad problema propósito reacción relación rendimiento repercursión repercusión
    resonancia respeto responsabilidad reticencia reunión romance rotura sabiduría sed sensación sensatez
    sentimiento serenidad sida sospecha sueño talante tembladera temor tendencia ventaja viabilidad vinculación
    ánimo éxito
  dar: abrazo aclaración alarido apoyo aprobación asentimiento autorización aviso ayuda beneplácito beso
    bofetada brinco cabezazo charla codazo concierto conferencia consejo consentimiento contestación coscorrón
    discurso empujón explicación giro golpe grito indicación instrucción mordisco ojeada opinión orden
    paliza palmada paseo paso patada puñalada puñetazo recital repaso respaldo respuesta retoque salto
    suspiro testimonio tirón vistazo
  tomar: acción baño decisión descanso determinación ducha foto fotografía iniciativa medida precaución
    represalia resolución riesgo siesta venganza
  realizar: acción acompañamiento acondicionamiento actividad actuación adjudicación afirmación ajuste
    alegato almacenamiento amortización anticipo anuncio análisis aparición apelación apertura aportación
    aporte apreciación arbitraje argumentación ascenso ataque auditoría autopsia balance bombardeo búsqueda
    cambio campaña capacitación caza censo cesión cierre colaboración colocación comentario comparación
    compra comprobación confección constatación consulta contraataque contribución control coordinación
    crítica cursillo cálculo cómputo declaración delimitación demostración denuncia depuración desalojo
    descabello descripción descubrimiento despegue despido desplazamiento desvío detención diagnóstico
    disparo donación ejercicio embarque encuesta ensayo entrega entrenamiento entrevista enumeración envío
    escrutinio esfuerzo estimación estudio etiquetado evacuación evaluación examen excavación excursión
    exhortación expedición experimento exploración exposición extradición fabricación fiscalización función
    gestión gira grabación huelga incineración inclusión incorporación incursión inspección intento interpretación
    intervención inversión investigación labor lanzamiento lectura licitación limpieza llamada llamamiento
    manifestación maniobra mantenimiento mediación medición mejora modificación movimiento observación
    oferta operación pago parada pedido pernoctación pesca petición ponderación ponencia pregunta presentación
    prestación prevención procesamiento propaganda propuesta prorrateo protesta prueba práctica puntualización
    reajuste reanimación reciclaje reclutamiento recomendación recorrido rectificación recuento recuperación
    reestructuración reevaluación reflexión reforestación reforma registro reorganización reparación replanteamiento
    repliegue requerimiento rescisión reserva retención reunión revisión riego ruego salto salvamento
    saneamiento seguimiento selección señalización simplificación solicitud sondeo sorteo subida sustracción
    síntesis tarea tocamiento trabajo tramitación transacción transbordo transferencia transfusión trasplante
    trasvase tratamiento travesía trámite unificación valoración venta verificación vertido viaje visita
    votación vuelo
  sufrir: abuso accidente acoso afectación agresión alteración anomalía aplazamiento ataque atentado avería
    brote calamidad cambio caída coinfección congelamiento conmoción contusión crisis daño de+depresión
    de+dolor de+enfermedad de+trastorno debilitamiento derrame derrota desalojo desastre descenso desempleo
    desmayo despido desprecio destrozo desviación desvío deterioración deterioro discriminación distorsión
    empeoramiento encarcelamiento encefalopatía epidemia esguince exclusión extorsión fluctuación fractura
    golpe hambruna hematoma hemorragia herida hostigamiento hostilidad incidente incomodidad incomunicación
    infarto intimidación leishmaniosis lesión malestar maltrato menoscabo minusvalía modificación paliza
    paralización patología percance persecución perturbación pobreza pérdida quemadura quiebra recaída
    regresión represalia retraso retroceso revés robo rotura sida siniestro sobrecarga sobresalto sordera
    transformación traumatismo violación
  cometer: abuso acoso acto adulterio agresión asesinato atentado atrocidad atropello contrabando crimen
    delito desafuero desconsideración despropósito discriminación equivocación error estafa evasión exterminio
    extorsión fallo falsificación falta fraude genocidio homicidio hurto imprecisión imprudencia incoherencia
    incongruencia incumplimiento inexactitud infracción injusticia irregularidad irresponsabilidad malversación
    pecado robo saqueo suicidio sustracción tortura traición violación
  efectuar: aclaración actualización acusación advertencia afirmación amortización anticipo análisis apertura
    aporte aproximación apuesta ataque balance cambio canje censo cesión cierre compra comprobación consulta
    control cruce cálculo cómputo declaración desalojo descuento despegue despido detención diligencia
    disparo embarque entrega escrutinio estudio evacuación evaluación experimento exportación extradición
    fichaje giro grabación importación inscripción inspección instalación inventario inversión lanzamiento
    llamada maniobra medición misión modificación montaje movimiento muestreo operación pago pase precisión
    promesa prueba préstamo publicación puntualización reajuste rebaja recorrido rectificación reflexión
    registro relevo remate reparación repliegue requerimiento rescate retención retirada revisión rompimiento
    saque seguimiento separación simulacro sugerencia tocamiento transbordo transferencia transmisión
    traspaso trayecto trámite vertido viaje visita
  prestar: apoyo asistencia atención auxilio ayuda colaboración declaración juramento servicio
  ejercer: actividad control función influencia presión
  mantener: altercado charla coloquio controversia conversación discusión diálogo encuentro enfrentamiento
    entrevista negociación relación reunión
  sentir: admiración agotamiento agrado amor anhelo apatía asombro atracción bienestar calma confusión
    curiosidad descontento desencanto deseo desinterés dolor envidia euforia expectación incertidumbre
    indiferencia insatisfacción interés intranquilidad lástima miedo necesidad perplejidad preferencia
    recelo repulsa resentimiento respeto simpatía sorpresa temor tensión tranquilidad vergüenza ánimo
  padecer: acoso agotamiento angustia anomalía carencia coinfección de+cáncer de+dolor de+enfermedad de+trastorno
    deficiencia encefalopatía hambruna leishmaniosis malestar minusvalía parálisis privación prurigo sed
    sida sordera síntoma
  presentar: anomalía carencia complicación contusión denuncia dimisión dolencia hematoma insuficiencia
    irregularidad patología queja querella renuncia semejanza
  echar: mirada ojeada siesta vistazo
  experimentar: aceleración alegría alivio angustia ansiedad aumento boom cambio crecimiento depreciación
    descenso disminución empeoramiento encarecimiento euforia frustración incremento malestar molestia
    problema repunte revalorización satisfacción sentimiento subida sufrimiento síntoma transformación
    tristeza
  desarrollar: actividad labor
  desempeñar: función labor papel rol tarea
  lanzar: acusación advertencia ataque crítica elogio exclamación ultimátum
  adoptar: decisión medida represalia
  formular: acusación advertencia invitación pregunta reparo ruego
  jugar: papel rol
  correr: peligro riesgo
  rendir: culto homenaje tributo
  librar: batalla combate contienda
  pegar: golpe grito paliza patada salto
  pronunciar: alegato discurso ponencia
  perpetrar: acto agresión asalto ataque atentado crimen estafa fraude genocidio homicidio hurto saqueo
    secuestro violación
  sostener: altercado charla conversación pelea reunión
  propinar: estocada golpe paliza patada puñetazo
  asestar: estocada golpe puñalada
  oponer: reparo resistencia
  guardar: relación
  recibir: apoyo ayuda consuelo masaje tratamiento
  sacar: conclusión foto
  gastar: broma
  brindar: acogida aplauso apoyo ayuda bienvenida colaboración consejo cooperación cuidado declaración
    explicación testimonio
  corrar: riesgo
  prestir: apoyo atención
  celebrar: coloquio convención referendo seminario
  incurrir: en+ilegalidad en+imprecisión en+imprudencia en+incoherencia en+incongruencia en+inexactitud
    en+malversación en+omisión
  gozar: de+aprecio de+beneplácito de+exención de+facultad de+legitimidad de+preferencia de+prerrogativa
  emitir: aviso pronunciamiento
  dictar: veredicto
  impartir: capacitación cursillo educación ponencia seminario taller
  proferir: exclamación
  practicar: arresto atletismo baloncesto balonmano boxeo béisbol escalada futbol fútbol hockey inspección
    tenis voleibol
  proceder: a+actualización a+adjudicación a+adopción a+amortización a+ampliación a+anulación a+captura
    a+clausura a+cobro a+colocación a+constatación a+construcción a+contratación a+corrección a+derogación
    a+desguace a+designación a+desmantelamiento a+despido a+disolución a+distribución a+elaboración a+embargo
    a+enjuiciamiento a+escrutinio a+estudio a+extradición a+inauguración a+incineración a+inscripción
    a+levantamiento a+liberación a+notificación a+privatización a+proclamación a+promulgación a+ratificación
    a+readmisión a+realización a+reapertura a+recogida a+reconstrucción a+rectificación a+reelección a+reestructuración
    a+regularización a+renovación a+reorganización a+rescisión a+restauración a+restitución a+sorteo a+subasta
    a+substitución a+suspensión a+tramitación a+traslado a+valoración
pairs:
  hacer: abdominal acción acercamiento acompañamiento acopio acoso acotación actividad actualización acuerdo
    adaptación adición adjudicación alarde alegación alegato alianza almuerzo amistad amortización anotación
    apelación aplicación apología apreciación aprendizaje aproximación apunte arbitraje arreglo ascensión
    ascenso aterrizaje auditoría augurio autopsia ayuno boceto boda boicot bosquejo boxeo brindis burla
    canalización capacitación caracterización caricia carrera censo certamen cesión chantaje chequeo chiste
    cirugía clasificación cobro colaboración colecta combinación composición comunicación concentración
    concienciación conciliación confidencia congreso conjetura constatación construcción conteo contrapeso
    control convalidación conversión convocatoria cooperación coordinación copia cosecha cruzada cultivo
    cumplido cura curso deducción defensa definición degustación deporte depuración depósito desalojo
    desarrollo descanso descarga descuento desembolso desguace despedida despegue desplazamiento despliegue
    destrozo devolución dibujo dieta diferenciación difusión digresión diseño distribución división divulgación
    diálogo drama eliminación elucubración embarque encargo encierro ensayo entrada entrenamiento enumeración
    esbozo escapada escrutinio escándalo especulación estancia estiramiento evacuación evento evocación
    examen excavación excepción exhortación expedición extensión extracción facturación faena favor festival
    fiesta filibusterismo fiscalización flexión foto fotografía función funeral gasto generalización giro
    guardia guerra hipótesis homologación huida imitación incisión incorporación indagación indicación
    informe ingreso inscripción instalación instauración introducción inventario lanzamiento lavado licitación
    limpieza liquidación locura manifestación masaje matización matrícula mediación meditación mezcla
    misa montaje movilización mudanza narración negociación negocio obra ofrecimiento ofrenda oposición
    oración ostentación pacto papel parodia participación pase paseo penitencia peregrinación pesquisa
    pirueta plan planificación plegaria presión presupuesto pretemporada prevención promoción propaganda
    protesta proyección proyecto práctica préstamo publicidad puntualización radiografía rastreo razonamiento
    reanimación rebaja reclutamiento reconversión recopilación recorte recreación rectificación redacción
    redada regalo registro regreso regularización relato remodelación renuncia reparación reparto repetición
    reportaje representación requerimiento reseña respiración respuesta restauración retoque retrato reunión
    ridículo riego ronda ruego ruta régimen salida screaning segmentación selección seminario sensibilización
    señal siesta simulación simulacro sondeo sorteo subdivisión subida supervisión sustitución síntesis
    súplica taller tasación terapia test tiro tontería toreo torneo trampa transacción transformación
    transición traslado trasplante tratamiento trato travesura travesía trayecto tregua trámite turismo
    variación venta verificación versión vigilancia votación voto vuelo
  tener: aborto accesibilidad aceptación acierto acogida actividad adaptabilidad adicción admiración afecto
    afición afinidad afluencia agilidad agradecimiento alcance alergia alivio alucinación alza amistad
    amistoso amor angustia anhelo ansiedad antipatía apego apetito aplicación apoyo aprecio aprensión
    aptitud argumento armonía arraigo asamblea ascenso ataque atracción atribución audiencia aumento autonomía
    autoridad autorización aval aventura aversión ayuda belleza beneficio beneplácito bonificación brote
    calado calma calor cansancio capricho carencia cariño carrera caída celebración celo cita cohesión
    coincidencia colapso compasión competencia complejidad comprensión compromiso comunicación concepción
    conciencia concordancia condición conexión conflicto confrontación confusión consenso consentimiento
    consistencia constancia consuelo contencioso contratiempo contribución controversia convencimiento
    conveniencia coraje coste costo creencia crisis cualidad cualificación cuidado culpa cumbre custodia
    deber debilidad dedicación defecto deficiencia demanda dependencia depresión derrame derrota desacuerdo
    desafío desarrollo descanso descenso desconfianza descontrol descuento desequilibrio desinterés desorden
    despedida destreza desventaja desviación detalle deuda devoción diabetes diarrea diferencia difusión
    dinamismo discapacidad discrepancia disminución disponibilidad divergencia dolencia dominio don dureza
    déficit eco educación eficacia empatía ensayo entendimiento entrenamiento entrevista envergadura envidia
    episodio error escape escasez escrúpulo especificidad estabilidad estrategia estrés evolución exclusividad
    excusa exención exigencia expansión explicación facilidad facturación facultad fallo falta fama fantasía
    felicidad fijación financiación flexibilidad fobia formación fortuna fracaso fractura franqueza frustración
    frío fuerza fuga funcionamiento fundamento gana ganancia gasto generosidad gesto gratitud gravedad
    gripe gusto hallazgo herida hipótesis honor horror humor hábito idea ideal idiosincrasia idoneidad
    ilusión imaginación imparcialidad implicación impulso incentivo inclinación incompatibilidad inconsistencia
    inconveniente incremento independencia indignación infancia infarto infección iniciativa inmunidad
    inquietud inseguridad inteligencia interacción interferencia interrelación interrogante intervención
    intranquilidad intuición jurisdicción justificación labor lazo lealtad legitimación legitimidad libertad
    liderato limitación logro lástima magnitud mando manejo manía mareo memoria meta militancia misión
    modestia molestia motivación motivo mérito nexo noción náusea obediencia objetividad obsesión obstáculo
    ocasión ocurrencia odio opción oportunidad- optimismo orgasmo originalidad parecido particularidad
    parto pasión patrocinio pausa peculiaridad pena pensamiento percance percepción permiso perplejidad
    personalidad pervivencia piedad placer plan planteamiento poder poderío polémica popularidad posición
    postura potencial potencialidad potestad precaución predilección predisposición predominio pregunta
    prejuicio premonición preocupación preparación presencia presidencia prestigio pretexto prioridad
    prisa privilegio probabilidad problemática productividad profesionalidad propensión propuesta protagonismo
    proximidad proyecto prudencia pureza pánico pérdida quebranto queja rapidez recaída recelo recibimiento
    reconocimiento recuerdo reducción regreso regularidad reivindicación relevancia relieve remordimiento
    remuneración rencor reparo representatividad repunte reputación resistencia respaldo respuesta resultado
    retorno retraso revés riesgo rigor rivalidad roce rutina salud satisfacción seguimiento seguridad
    semejanza semifinal sensibilidad seriedad sexo significación significado similitud simpatía sinceridad
    sinergia singularidad siniestro sintonía soberanía sobrecarga sobresalto solidaridad suerte sugerencia
    superávit síntoma talento tarea terror tesis tolerancia tos traba transparencia trascendencia trastorno
    trato trayectoria tregua tristeza tropiezo tutela urgencia uso utilidad vacación valentía validez
    valor vergüenza vicio victoria vigencia virtud visión vivencia vocación volatilidad voluntad vértigo
    vínculo ímpetu
  dar: acogida acompañamiento adelanto advertencia agradecimiento alarma alerta amonestación anticipo
    aplauso aporte apretón arañazo argumentación argumento asamblea asistencia atención azote banquete
    batalla baño bendición bienvenida bocado bostezo calada cambio caminata capacitación caza chapuzón
    chillido cita clase cobertura combate comentario condolencia conformidad contraataque coz cumplimiento
    cursillo curso declaración definición demostración descabello descripción despedida diagnóstico dictamen
    ducha enhorabuena entrevista escarmiento espectáculo esprint estimación estirón estocada excusa exhibición
    felicitación fiesta frenazo garantía gemido gracia hachazo homenaje impulso información interpretación
    justificación lactancia latigazo lección lectura mandato manotazo martillazo masaje mensaje misa muestra
    muletazo orientación ovación parecer pase pellizco permiso pisotón ponencia portazo promesa pronóstico
    protección puntapié pésame recepción recomendación rescate resoplido respiro revolución rodeo réplica
    saludo seguimiento sentencia sermón servicio señal silbido socorro solución sorbo toque trago traspié
    tratamiento trato tropezón ultimátum uso veredicto versión volea voltereta voto vuelco vuelta zancada
    órden
  tomar: actitud acuerdo apunte clase compromiso consciencia curso declaración disposición elección interés
    juramento lección medición molestia muestreo nota opción pausa posición postura previsión respiro
    responsabilidad vacación
  realizar: abastecimiento acrobacia acto actualización adaptación adquisición advertencia alegación alfabetización
    alianza almuerzo ampliación anotación aplicación apoyo apropiación apuesta armonización asamblea ascensión
    asignación aterrizaje baile biopsia bloqueo boicot campeonato canalización captura cata ceremonia
    certamen certificación chequeo cirugía cita clasificación clausura cobro coloquio comercialización
    comercio comparecencia concertación concienciación concierto concurso conferencia confirmación congreso
    conservación consideración consolidación construcción conteo convalidación conversión convocatoria
    copia corrección cosecha cultivo cumbre cura curso danza debate deliberación depósito descarga descenso
    desembolso desguace designación desmantelamiento despliegue destrucción devolución diferenciación
    difusión diseño disolución distribución divulgación doctorado elección eliminación emisión encierro
    encuentro erradicación escala escalada especificación esprint establecimiento evento exhibición experiencia
    extensión exterminio extracción faena feria festival filmación fomento foro fotografía funeral gala
    gasto gesto giro gol hazaña homenaje homologación huida identificación implantación incisión indagación
    informe ingreso iniciativa inscripción inserción instalación integración intercambio introducción
    invasión inventario juego jugada liberalización llegada manipulación marcha mención misa misión modernización
    montaje muestreo narración negociación obra ocupación ofrenda optimización pacto pase paseo pausa
    penalti peregrinación planificación política predicción preservación previsión privatización producción
    promesa promoción protección proyección proyecto rastreo ratificación razonamiento reciclado recital
    reconocimiento reconstrucción reconversión recopilación recorte redada reformulación regata regreso
    regularización relato remodelación remontada renuncia reparto repaso reportaje representación rescate
    restauración resumen retorno revolución ritual sacrificio salida segmentación seminario sensibilización
    servicio simulación simulacro subdivisión substitución suministro supresión sustitución taller test
    tiro toma toque torneo traducción transformación transmisión transposición traslado trayecto vigilancia
    volea zonación
  sufrir: aborto aceleración ajuste alucinación amenaza amputación aneurisma anulación apagón arresto
    asalto asedio atraco atropello aumento bajada bloqueo boicot bombardeo castigo censura choque colapso
    complicación condena confusión congelación convulsión corrección corte de+amnesia de+ansiedad de+artritis
    de+cáncer de+demencia de+diabetes de+epilepsia de+esquizofrenia de+estrés de+hipertensión de+migraña
    de+obesidad de+problema de+vértigo decepción deficiencia degradación demora descomposición desencanto
    desengaño desequilibrio desgarro desgaste desigualdad desintegración desperfecto desplazamiento destrucción
    devaluación disminución distensión drama embargo embolia emboscada encierro endurecimiento engaño
    equivocación escape escasez esclavitud estafa estigma estrago evolución exilio expulsión fallo filtración
    fracaso fragmentación frustración frío fuga giro guerra hambre humillación ictus impacto incendio
    incremento indiferencia inestabilidad infección inflación inhabilitación interferencia interrupción
    intervención intoxicación inundación invasión luxación mal mareo marginación merma miseria molestia
    mutación mutilación naufragio operación opresión paro parálisis penuria perjuicio pesadilla peste
    precariedad presión privación proceso prohibición pánico quebranto reajuste rechazo reconversión recorte
    recrudecimiento reducción reestructuración reforma remodelación reorganización represión retención
    revisión saqueo saturación screening secuela secuestro sed sobredosis temor tirón torcedura tortura
    traición trauma variación vejación veto violencia
  cometer: acierto atraco barbaridad desliz exceso fechoría ilegalidad locura masacre negligencia penalti
    perjurio plagio sacrilegio secuestro torpeza
  efectuar: ajuste aportación aterrizaje búsqueda cobro comparación corrección depósito descarga devolución
    donación estimación examen gasto ingreso investigación liquidación nombramiento observación parada
    pedido recuento reforma reparto reserva salida solicitud torneo trabajo traslado valoración venta
    verificación votación vuelo
  llevar: acción actuación administración alegría alimentación ampliación aprovechamiento apuntalamiento
    boicot cambio campaña comunitarización conducta contabilidad control coordinación cómputo decepción
    deliberación dieta dirección esfuerzo existencia expedición fiscalización gestión golpe impresión
    iniciativa investigación labor liderazgo mando mejora negociación nombramiento ofensiva operación
    ovación paliza política preparativo privatización promoción reconstrucción recuento reducción referéndum
    reforma registro relación reorganización retraso revisión ritmo rutina seguimiento sobresalto sorpresa
    susto tarea trabajo trasplante ventaja vida
  prestar: acatamiento asesoramiento conformidad consejo consentimiento cooperación cuidado garantía protección
    respaldo socorro testimonio
  ejercer: abuso acción acusación arbitraje atracción autodeterminación autoridad bloqueo comercio competencia
    contrapeso coordinación defensa derecho discriminación docencia dominio efecto enseñanza facultad
    fascinación fiscalización fuerza gestión hostigamiento intimidación labor liderazgo magisterio mandato
    mando maternidad mediación moderación oposición opresión papel poder predominio prerrogativa presidencia
    primacía privilegio profesión prostitución protección representación represión responsabilidad soberanía
    sufragio supervisión tiranía tutela vigilancia violencia voto
  mantener: actitud amistad batalla cita colaboración combate comunicación conflicto contencioso correspondencia
    debate desacuerdo disputa divergencia duda enemistad expectativa huelga interacción lazo lucha pleito
    polémica posicionamiento postura protesta pugna rivalidad romance tiroteo vinculación vínculo
  recibir: absolución acogida acompañamiento acusación admiración advertencia afecto amenaza amparo anticipo
    aplauso aportación aprobación asesoramiento asilo asistencia ataque atención autorización aval bautismo
    beca bendición beneplácito bienvenida bonificación capacitación cariño castigo clase cobertura colaboración
    condolencia consejo consentimiento contribución crítica cuidado cursillo curso denuncia descuento
    designación diagnóstico disparo distinción educación elogio encargo enhorabuena entrenamiento estocada
    estímulo felicitación financiación financiamiento formación golpe gratificación herida homenaje homologación
    impacto influencia instrucción insulto investidura invitación lección lesión llamada mandato nombramiento
    oferta orden ovación pago paliza pase patrocinio penalización permiso pinchazo propuesta protección
    préstamo queja reconocimiento recordatorio remuneración requerimiento respaldo respuesta sanción sentencia
    socorro subsidio toque trato ultimátum valoración visita
  sentir: afecto alegría alivio angustia ansiedad asco calor cariño celo compasión culpa desprecio emoción
    excitación fascinación felicidad frustración frío gratitud hambre impotencia inclinación ira molestia
    nostalgia odio orgullo pasión pena placer predilección preocupación pánico rabia rechazo remordimiento
    satisfacción sed tristeza
  padecer: abuso aislamiento complicación consecuencia contractura crisis de+alergia de+amnesia de+anemia
    de+ansiedad de+artritis de+asma de+demencia de+depresión de+desnutrición de+diabetes de+epilepsia
    de+esquizofrenia de+estrés de+hipertensión de+insomnio de+migraña de+obesidad de+problema de+vértigo
    desempleo desigualdad deterioro discapacidad dolencia epidemia escasez exclusión fractura frío hambre
    hostigamiento infección injusticia insuficiencia lesión limitación marginación miseria opresión persecución
    pobreza precariedad recesión represión retraso saturación sufrimiento síndrome tragedia violación
  presentar: acusación alegación alegato apelación candidatura complejidad condolencia contractura contradicción
    debilidad declaración defecto deficiencia demanda desequilibrio desventaja desviación diferencia dificultad
    discapacidad discrepancia disculpa disminución divergencia dolor enmienda especificidad excusa fractura
    herida incoherencia incongruencia inconveniente lesión limitación mejora minusvalía moción molestia
    objeción observación oferta oposición particularidad parálisis pelea peligro petición ponencia problema
    proposición propuesta protesta reclamación recurso resistencia retraso rotura similitud singularidad
    solicitud sugerencia síndrome síntoma traumatismo variación vicio
  poner: atención castigo confianza cuidado demanda denuncia empeño esfuerzo esmero esperanza excusa interés
    inyección multa objeción pretexto queja querella reparo resistencia énfasis
  echar: bronca cabezada carrera charla maldición meada partida partidillo partido polvo sueño trago vuelta
  practicar: aborto actividad acuicultura anotación análisis autopsia baile caza cirugía clientelismo
    contrabando cura danza deporte detención diligencia discriminación dumping ejercicio embargo ganadería
    incisión intervención liquidación masaje meditación mendicidad natación nepotismo notificación operación
    pesca prostitución prueba reanimación reconocimiento registro sexo toreo tortura transfusión trasplante
    turismo violencia
  experimentar: ampliación ascenso atracción auge avance bajada caída complicación crisis culpa debilitamiento
    desarrollo deseo despegue desplome devaluación dificultad dolor efecto elevación emoción evolución
    expansión extensión felicidad fortalecimiento giro impulso intensificación mejora mejoría modernización
    necesidad placer pánico pérdida reacción reactivación recesión rechazo recrudecimiento recuperación
    reducción regresión renovación retraso retroceso revolución sensación temor variación vergüenza
  desarrollar: acción campaña carrera esfuerzo estudio función investigación lucha tarea trabajo visita
  desempeñar: actividad cargo cometido gestión misión responsabilidad trabajo
  lanzar: alabanza alegato amenaza augurio aviso contraataque contragolpe desafío disparo exhortación
    golpe grito hipótesis insulto invitación llamamiento mensaje mirada ofensiva oferta pase pregunta
    proclamación promesa pronóstico propuesta provocación queja reivindicación represalia reto saludo
    saque sugerencia suspiro
  adoptar: actitud acuerdo cautela comportamiento compromiso conducta criterio determinación disposición
    enfoque iniciativa posición postura precaución resolución solución
  emitir: advertencia autorización calificación comentario comunicado condena declaración dictamen evaluación
    exclamación fallo gemido grito juicio mensaje notificación opinión orden parecer pronóstico queja
    recomendación respuesta sentencia valoración veredicto voto
  formular: aclaración alegación apelación conclusión consideración consulta crítica declaración demanda
    denuncia deseo diagnóstico encargo enmienda exigencia hipótesis interrogante juicio objeción observación
    opinión petición planteamiento precisión previsión pronóstico propuesta protesta queja querella reclamación
    reclamo recomendación reflexión reivindicación requerimiento reserva respuesta solicitud
  ofrecer: aclaración actuación apoyo asesoramiento asistencia atención ayuda balance charla concierto
    condolencia conferencia declaración demostración descripción disculpa discurso entrevista explicación
    fiesta garantía homenaje orientación protección recepción recital resistencia respuesta rueda sacrificio
    servicio
  jugar: amistoso campeonato desempate eliminatoria encuentro función partida partidillo partido prórroga
    semifinal torneo
  correr: aventura carrera
  pasar: angustia calamidad calor consulta control enfermedad examen frío hambre inspección miedo miseria
    necesidad pena penuria por+apuro por+cambio por+crisis por+depresión por+dificultad por+experiencia
    por+problema por+prueba por+revisión por+transformación privación pánico reconocimiento sed vacación
    vergüenza
  guardar: ayuno cariño cautela coherencia conexión consonancia correspondencia descanso dieta fidelidad
    gratitud lealtad luto parecido prudencia recuerdo rencor reposo resentimiento respeto semejanza silencio
    similitud vinculación
  rendir: admiración declaración examen honor informe pleitesía prueba testimonio visita
  librar: duelo guerra lucha pelea
  celebrar: almuerzo asamblea audiencia boda ceremonia certamen concentración concurso consulta contrato
    corrida debate desfile diálogo elección encuentro evento feria festejo festival foro funeral gala
    homenaje intercambio juicio matrimonio misa novillada pleno referéndum reunión sesión torneo votación
  ejecutar: acción acto ataque baile danza giro golpe lanzamiento maniobra misión movimiento obra operación
    remate salto saque secuestro tarea trabajo
  gozar: consenso de+aceptación de+acogida de+admiración de+apoyo de+aprobación de+autonomía de+autoridad
    de+bienestar de+capacidad de+cariño de+confianza de+derecho de+discrecionalidad de+estima de+exclusividad
    de+fama de+flexibilidad de+impunidad de+inmunidad de+libertad de+popularidad de+prestigio de+primacía
    de+privilegio de+prosperidad de+protección de+reconocimiento de+reputación de+respeto de+salud de+seguridad
    de+simpatía de+tranquilidad de+vigencia de+éxito igualdad prioridad visibilidad
  poseer: aptitud atractivo autoridad belleza capacidad característica conocimiento cualidad derecho destreza
    don experiencia habilidad influencia poder potencial sabiduría sensibilidad talento valor virtud
  brindar: acompañamiento amparo asesoramiento asistencia atención capacitación cariño charla concierto
    conferencia consuelo discurso entrevista espectáculo formación homenaje información orientación ovación
    protección recital respaldo servicio socorro tratamiento
  pegar: bofetada empujón estirón estocada giro muletazo pase puñetazo repaso tiro vistazo
  disputar: amistoso campeonato carrera combate desempate encuentro partido prueba prórroga regata semifinal
  pronunciar: conferencia juramento sentencia sermón veredicto
  impartir: bendición charla clase conferencia curso docencia enseñanza formación instrucción lección
    orden
  perpetrar: asesinato atraco delito golpe masacre matanza robo
  proceder: a+análisis a+apertura a+aprobación a+arresto a+búsqueda a+cierre a+compra a+comprobación a+demolición
    a+desalojo a+destrucción a+detención a+devolución a+ejecución a+elección a+eliminación a+entrega a+evacuación
    a+evaluación a+examen a+expulsión a+extracción a+firma a+identificación a+inspección a+instalación
    a+lectura a+limpieza a+liquidación a+modificación a+nombramiento a+pago a+recuento a+reforma a+registro
    a+reparación a+reparto a+retirada a+revisión a+selección a+sustitución a+venta a+verificación a+votación
  sostener: combate consulta contacto discusión diálogo duelo encuentro enfrentamiento entrevista litigio
    lucha pleito polémica postura relación tesis
  cursar: denuncia estudio invitación orden pedido petición solicitud visita
  dictar: clase conferencia curso fallo orden resolución sentencia
  interponer: apelación demanda denuncia queja querella reclamación recurso
  asumir: actitud compromiso posición postura responsabilidad riesgo
  plantear: consulta demanda duda hipótesis objeción petición pregunta propuesta queja reclamación reivindicación
    sugerencia
  propinar: bofetada cabezazo codazo derrota disparo empujón pinchazo tirón
  asestar: cuchillada
  oponer: objeción
  cumplir: cometido con+función con+misión con+papel con+tarea condena pena
  registrar: aceleración aumento avance beneficio caída comportamiento crecimiento depreciación descenso
    desplome deterioro disminución empeoramiento encarecimiento expansión ganancia incremento pérdida
    recuperación repunte revalorización subida
  profesar: admiración afecto amistad amor aprecio cariño devoción fe lealtad odio respeto simpatía
  albergar: ambición deseo duda esperanza expectativa ilusión intención odio recelo rencor resentimiento
    sentimiento sospecha temor
  soltar: bofetada carcajada comentario discurso exclamación grito insulto mentira risa suspiro
  conceder: apoyo aprobación atención audiencia autorización ayuda entrevista perdón permiso
  sacar: beneficio copia fotografía
  vivir: aventura boom crisis drama experiencia pesadilla romance tragedia transformación vida
  incurrir: en+abuso en+contradicción en+delito en+desacato en+error en+exceso en+falta en+fraude en+gasto
    en+incumplimiento en+infracción en+irregularidad en+negligencia en+pérdida en+responsabilidad
  dirigir: advertencia crítica discurso elogio insulto mirada pregunta ruego saludo
  surtir: efecto
  trazar: plan
  proferir: amenaza grito insulto
  dispensar: acogida aplauso asistencia atención bienvenida cuidado ovación protección tratamiento trato
  disfrutar: de+autonomía de+derecho de+descanso de+exención de+inmunidad de+libertad de+oportunidad de+permiso
    de+popularidad de+prestigio de+privilegio de+protección de+salud de+vacación de+ventaja de+éxito preferencia
  adolecer: de+carencia de+defecto de+deficiencia de+falta de+problema
  contar: con+acceso con+apoyo con+aprobación con+autorización con+aval con+ayuda con+beneplácito con+capacidad
    con+consentimiento con+experiencia con+patrocinio con+permiso con+protección con+respaldo con+ventaja
  disponer: de+acceso de+autonomía de+autorización de+capacidad de+competencia de+conocimiento de+derecho
    de+experiencia de+facultad de+libertad de+ocasión de+opción de+oportunidad de+permiso de+poder de+posibilidad
    de+ventaja
  ir: de+acampada de+caza de+compra de+excursión de+fiesta de+gira de+paseo de+pesca de+vacación de+viaje
    de+visita en+peregrinación
  salir: de+caza de+compra de+excursión de+fiesta de+gira de+paseo de+vacación de+viaje
  atravesar: por+crisis por+dificultad por+problema recesión
  someter: a+aborto a+acoso a+auditoría a+chequeo a+cirugía a+dieta a+escrutinio a+inspección a+intervención
    a+operación a+quimioterapia a+reconocimiento a+rehabilitación a+terapia a+transfusión a+trasplante
    a+tratamiento
  enzarzar: en+debate en+discusión en+disputa en+pelea
  andar: con+cautela con+cuidado con+prisa
  abrigar: deseo duda esperanza ilusión propósito sospecha temor
  revestir: carácter complejidad dificultad gravedad importancia interés peligro relevancia urgencia
  desplegar: actividad campaña esfuerzo labor ofensiva
  acometer: ajuste ampliación estudio modernización reestructuración rehabilitación renovación reorganización
    restauración transformación
  mostrar: actitud admiración agradecimiento apoyo cautela compasión comportamiento confianza conformidad
    desacuerdo descontento desinterés desprecio disconformidad entusiasmo escepticismo gratitud indiferencia
    indignación interés malestar oposición optimismo preferencia preocupación recelo rechazo repulsa resistencia
    respeto reticencia satisfacción solidaridad sorpresa síntoma voluntad
  proporcionar: asesoramiento cuidado descripción formación tratamiento
  tributar: aplauso bienvenida despedida elogio ovación
  dedicar: alabanza aplauso insulto ovación saludo
  otorgar: apoyo aprobación autorización beneplácito consentimiento respaldo
  ostentar: autoridad competencia derecho liderato liderazgo mando monopolio poder presidencia representación
    soberanía tutela
  emprender: gira persecución
  oficiar: boda ceremonia funeral misa
  elevar: consulta petición propuesta protesta queja reclamación solicitud
  verter: acusación afirmación amenaza comentario crítica declaración insulto opinión
  extraer: conclusión
  obtener: ganancia
  cosechar: derrota fracaso triunfo victoria éxito
  encajar: derrota gol golpe
  seguir: conducta cursillo dieta estrategia formación política trayectoria
  aplicar: castigo descuento masaje presión recorte
  administrar: castigo tratamiento
  imponer: embargo penalización prohibición veto
  entablar: demanda
  girar: visita
  prodigar: alabanza atención cuidado elogio
sometimes:
  hacer: abstracción acto adquisición ampliación analogía anticipo aprobación asignación asistencia biopsia
    cameo captura ceremonia cobertura comparecencia compromiso concierto conexión consideración cruce
    crónica cumplimiento debate dedicatoria demanda descenso desfile desvalorización detención discriminación
    disertación edición ejecución emisión enmienda escalada esprint estrategia estrechamiento estreno
    exigencia experiencia fichaje filmación formación fraude fútbol idea identificación importación innovación
    intercambio interrogatorio invocación juicio mantenimiento marcaje marcha misión moción monólogo muestreo
    notificación ocultación ofensiva oficio paralelismo partido paréntesis paso penalti preparación preparativo
    procedimiento producción programación prospección protección provisión provocación queja quiebro recaudación
    recogida reconciliación reconstrucción recurso reducción regate rehabilitación reivindicación relevo
    remate renovación rescate resolución ritual rotación réplica saludo saque separación servicio subasta
    tanteo temporada tour transfusión transmisión traspaso utilización vida
  tener: acción acuerdo adaptación adiestramiento afiliación alegría alianza ambigüedad amplitud antecedente
    antigüedad aparición apatía aportación aprobación ascendencia asesoramiento asma atractivo ausencia
    autoría avance avería baja bienestar brevedad cambio campaña cautela celeridad cercanía choque cinismo
    circulación claridad cobertura colaboración comercio cometido comienzo comodidad comparación compatibilidad
    competición competitividad complejo complementariedad complicación complicidad concepto conclusión
    condena conferencia confidencialidad consejo consonancia consulta consumo continuidad contradicción
    contrapartida contraste convivencia correlación correspondencia credibilidad criterio cuestión culminación
    debut decepción decisión declaración defensa deriva desconocimiento desempeño desenlace desgracia
    desigualdad desprecio destino determinación diligencia dimensión discrecionalidad disgusto disparidad
    distribución diversidad diálogo dominación duelo efectividad eficiencia egoísmo ejecución elección
    elegibilidad embarazo empate empeño empleabilidad enfoque entusiasmo equidad equilibrio escepticismo
    esfuerzo esmero especialidad espera esplendor estatura evaluación evidencia exactitud examen exposición
    expresión fidelidad fortaleza fragilidad frecuencia garantía genialidad grandeza hegemonía hemorragia
    higiene huelga humildad ignorancia igualdad impedimento imprecisión incertidumbre incidente incumbencia
    indicio inflación inflexión ingenuidad ingreso inicio inocencia insistencia insomnio inspección inspiración
    integración intensidad interdependencia interpretación inundación investigación ironía jubilación
    legalidad lentitud liderazgo límite lógica malestar mandato matrimonio mejora mejoría modificación
    monopolio mortalidad movilidad movimiento neutralidad normalidad nostalgia objeción obstinación oferta
    olvido orden organización orgullo orientación origen pacto parentesco paridad paro patología paz peligro
    perdón permanencia perspectiva pertenencia pesimismo pobreza política potencia preacuerdo precisión
    presión prestación previsión procedimiento proceso profundidad progresión progreso promesa promoción
    proporcionalidad proposición prosperidad protección proyección prueba práctica prórroga puntualidad
    rabia realismo recepción rechazo recomendación recuperación reforma refuerzo regulación rentabilidad
    representación resentimiento reserva reto retroceso revelación riqueza rol rotundidad récord secuela
    sesión severidad situación solicitud solución sorpresa sostenibilidad subida superioridad susto síndrome
    tensión tentación tranquilidad tratamiento trauma triunfo unanimidad uniformidad universalidad utilización
    variación velocidad viaje visibilidad vómito
  dar: absolución achuchón ajuste alojamiento amparo aportación asesoramiento asilo auxilio aval bajón
    balonazo bandazo cabezada cachetada calificación carcajada castigo chupada confirmación contribución
    convocatoria criterio crítica cuchillada culto descanso difusión directriz disculpa disparo educación
    enfoque enseñanza entrenamiento experiencia expresión financiación formación gracias informe lametón
    limosna mantenimiento mirada mitin mordida muerte negativa negociación pelotazo pincelada pinchazo
    pisada plantón pregón presentación privilegio protesta prueba publicidad punzada realce reconocimiento
    reflexión relevancia relieve reprimenda respeto resumen rodillazo sacudida sanción seminario sepultura
    soporte suministro taller tiro traslado valoración viraje visita volantazo zarpazo
  tomar: consejo desquite distancia enfoque examen giro instantánea libertad licencia odio opinión paseo
    prevención receso reposo resguardo revancha salida sorbo testimonio trago tratamiento vuelo
  realizar: acercamiento aclaración acuerdo acusación alusión aprendizaje aproximación arreglo arresto
    asalto asistencia atentado avance boda calentamiento caminata carrera celebración cobertura combate
    competición composición concentración concesión conexión confesión conquista contacto contratación
    conversación creación cruce debut defensa definición desarrollo descuento desfile detección digestión
    distinción edición ejecución elaboración emparejamiento escapada estancia estreno explicación explotación
    exportación festejo fichaje formación fusión hallazgo importación inauguración innovación interrogatorio
    juicio juramento llamado marcaje matanza medida mezcla mitin movilización nombramiento notificación
    ofensiva oración paro partido patrullaje planteamiento preparación preparativo progreso pronóstico
    prospección préstamo publicación rebaja recaudación reclamación recogida reducción referencia referéndum
    rehabilitación remate renovación repetición retirada revelación rito robo rodaje ronda saque separación
    sesión subasta sugerencia supervisión terapia transición transporte traspaso turno uso
  sufrir: abandono acusación adicción agotamiento aislamiento ampliación angustia atraso bajón carencia
    carga catástrofe colisión contagio contaminación contractura contratiempo crecimiento crítica de+alergia
    de+anemia de+asma de+desnutrición de+insomnio declive depreciación derrumbe desaceleración descalabro
    desgracia desplome dificultad discapacidad dolencia déficit eliminación encarecimiento envenenamiento
    erosión estancamiento explosión fatiga fiebre goleada hundimiento inflamación injusticia insuficiencia
    insulto intriga limitación miedo muerte neumonía ocupación parón penalización pinchazo plaga rebaja
    recesión restauración restricción ruptura sanción sequía sobreoferta subida suspensión susto síndrome
    síntoma tormento tragedia tropiezo varapalo vuelco
  cometer: acción arbitrariedad asalto ataque blasfemia crueldad descuido despiste disparate engaño estupidez
    exageración falsedad incesto indiscreción infidelidad maldad matanza ofensa omisión prevaricación
    sabotaje tontería transgresión tropelía
  efectuar: acción actividad adquisición anuncio aparición arresto bombardeo captura comentario compensación
    contratación crítica denuncia desembolso desplazamiento despliegue diagnóstico ejercicio elección
    emisión encuesta ensayo entrenamiento entrevista envío escala excavación exploración extracción gestión
    gira incursión intervención labor lectura limpieza llamamiento oferta petición pregunta presentación
    propuesta reclamación reconocimiento recorte reducción reunión salto selección sondeo sorteo sustitución
    tarea tiro transacción tratamiento
  llevar: actividad aplicación aportación aumento carrera cierre conteo cooperación cuidado diferenciación
    estrategia estudio evolución experiencia explotación lucha mantenimiento marcha medida obra plan procedimiento
    proceso programa proyecto régimen tratamiento trayectoria vigilancia
  prestar: amparo aval cobertura contribución interés mantenimiento soporte
  ejercer: acoso administración cargo censura coacción crítica custodia deber dirección dominación gobierno
    hegemonía impacto jurisdicción libertad medicina monopolio oficio opción periodismo potestad resistencia
    rol veto
  mantener: actividad acuerdo alianza aspiración bloqueo campaña capacidad coherencia comportamiento compromiso
    conducta conexión confrontación consulta convivencia cooperación crecimiento deuda diferencia discrepancia
    discurso duelo esfuerzo guerra idilio intercambio intransigencia litigio neutralidad noviazgo opinión
    pelea política posición presencia propósito pulso sesión tendencia trato veto
  recibir: abrazo agresión alabanza amonestación aviso balazo beneficio beso calificación certificación
    compensación comunicación condena confianza confirmación consideración consulta contestación donación
    enseñanza explicación galardón impulso indemnización indicación información inversión inyección licencia
    mención multa nominación notificación observación patada pensión perdón petición presión promesa puñalada
    puñetazo rechazo reclamación recomendación recompensa saludo servicio solicitud subvención sugerencia
    terapia transfusión trasplante
  sentir: afición agradecimiento amargura antipatía apego aprecio aversión cansancio confianza debilidad
    decepción desconfianza desesperación devoción disgusto duda entusiasmo esperanza fatiga gana horror
    ilusión impulso incomodidad indignación inquietud inseguridad malestar mareo náusea pesar piedad pinchazo
    presión rencor repugnancia sensación soledad tentación ternura terror
  padecer: accidente alteración ataque daño dificultad discriminación déficit fatiga fiebre mal molestia
    patología sequía tortura tumor violencia
  presentar: alteración argumento aumento ayuda batalla comportamiento contencioso contribución crecimiento
    daño descenso deterioro déficit enfermedad evolución exposición fallo fiebre incertidumbre incremento
    infección iniciativa inquietud interés notificación opinión pregunta recomendación riesgo signo tendencia
    ventaja
  poner: coraje cortapisa energía entusiasmo fe gana ilusión obstáculo pasión reclamación recurso sanción
    traba voluntad
  echar: cálculo discurso firma risa
  practicar: acto control examen política retención solidaridad
  experimentar: alteración alza deterioro miedo modificación progreso rebaja
  desarrollar: búsqueda debate diálogo ejercicio estrategia experimento gestión iniciativa intercambio
    juego misión operación papel política proyecto práctica relación taller trayectoria
  lanzar: alerta asalto bombardeo campaña llamada llamado penalti señal tiro
  emitir: alerta crítica diagnóstico informe resolución
  formular: afirmación amenaza comentario llamamiento objetivo oferta plan posición promesa sugerencia
  ofrecer: análisis colaboración compensación consejo crítica degustación donación espectáculo estímulo
    exhibición formación gira información instrucción interpretación misa narración opinión propuesta
    rebaja rendimiento respaldo resumen solidaridad solución testimonio
  celebrar: acto actuación acuerdo campeonato comicio competición concierto conferencia congreso conversación
    cumbre entrevista exposición fiesta manifestación mitin negociación sorteo subasta
  ejecutar: atentado control disparo ejercicio inversión pase penalti plan proyecto tiro
  gozar: beneficio consideración de+credibilidad de+estabilidad de+independencia de+influencia de+poder
    de+respaldo de+ventaja favor ocasión oportunidad
  poseer: alcance carácter control dominio efecto entendimiento facultad formación fuerza importancia
    inteligencia interés propiedad
  pegar: tirón
  proporcionar: apoyo asistencia atención ayuda coordinación explicación información orientación protección
    respuesta servicio
  registrar: alza bajada cambio déficit evolución mejora reducción retroceso superávit variación
  acometer: inversión obra reforma tarea urbanización
  disputar: competición duelo eliminatoria etapa final partidillo ronda torneo
  guardar: anonimato calma confidencialidad distancia equilibrio neutralidad proporción reserva
  sostener: batalla debate disputa guerra negociación opinión
  dedicar: atención elogio esfuerzo homenaje mirada sonrisa
  seguir: curso evolución tratamiento
  tributar: homenaje
  esbozar: sonrisa
  infligir: daño derrota tortura
  aplicar: sanción tratamiento
  conceder: crédito indemnización preferencia reparación voto
  plantear: batalla cuestión denuncia exigencia interrogante moción pleito ruego
  cumplir: labor sanción
  adoptar: acto estrategia gesto opinión orientación política
  pasar: calvario susto
  proceder: a+abolición a+admisión a+centralización a+cese a+denegación a+desarme a+descentralización
    a+desregulación a+devaluación a+equiparación a+exclusión a+extinción a+flexibilización a+fusión a+implantación
    a+inclusión a+instauración a+modernización a+racionalización a+reactivación a+realojo a+reanudación
    a+reconstitución a+redistribución a+reformulación a+renacionalización a+renegociación a+repliegue
    a+restablecimiento a+reunificación a+simplificación a+tipificación a+unificación armonización congelación
    fijación liberalización publicación rescate supresión
  dirigir: apelación llamamiento mensaje petición
  brindar: aportación financiación respuesta
  vivir: cambio conflicto proceso reactivación situación
  jugar: final
  disfrutar: ayuda posición prestación
  pedir: disculpa
  desempeñar: puesto
  dictar: disposición instrucción pena
  pronunciar: condena
  cursar: curso
  protagonizar: acto agresión altercado ataque discusión disturbio enfrentamiento escapada escándalo fuga
    huida incidente pelea polémica protesta remontada revuelta subida
  desplegar: efecto
  ocupar: cargo
  mostrar: afecto alegría asombro capacidad cariño compromiso coraje curiosidad debilidad decepción desconfianza
    determinación evolución firmeza flexibilidad fortaleza frustración generosidad habilidad hostilidad
    humildad inquietud insatisfacción intolerancia intransigencia lealtad madurez mejora paciencia pasividad
    perplejidad pesimismo prudencia sensibilidad serenidad simpatía superioridad talento temor tolerancia
    tranquilidad tristeza valor
  manifestar: apoyo desacuerdo deseo intención interés oposición preocupación rechazo satisfacción síntoma
    voluntad
  acusar: agotamiento caída descenso deterioro retroceso
  adolecer: de+ambigüedad de+imprecisión de+vicio
  arrastrar: deuda dolencia déficit lesión molestia problema retraso
  conocer: boom crecimiento derrota desarrollo esplendor evolución expansión transformación éxito
  marcar: gol
  anotar: caída descenso gol subida triunfo victoria
  lograr: empate progreso remontada
  conseguir: empate
  obtener: aprobación ayuda consentimiento financiación respuesta
  encontrar: acogida alivio apoyo consuelo dificultad eco inspiración oposición placer resistencia
  entrañar: dificultad peligro riesgo
  detentar: autoridad control monopolio poder
  establecer: comparación diagnóstico diferenciación distinción
  trazar: balance comparación distinción estrategia
  operar: cambio transformación
  introducir: ajuste cambio corrección innovación mejora modificación reforma
  coger: frío vacación
  agarrar: cariño miedo
  meter: gol golpe grito paliza presión
  decir: mentira misa
  contar: mentira
  soportar: acoso discriminación dolor presión pérdida sufrimiento
  observar: actitud comportamiento conducta dieta
  armar: escándalo pelea
  montar: escándalo guardia
  percibir: ayuda compensación gratificación indemnización remuneración subsidio subvención
rarely:
  tener: acera acontecimiento acta actualidad agenda agua agujero aire aliado alma alternativa altura
    amigo amortización ampliación anchura análisis apariencia apretura armonización artículo asalto asistente
    aspecto asunto auspicio año base beneficiario cabeza calendario calidad camino campamento campeón
    canal capital característica cariz cartera carácter casa caso catástrofe centro cesión circunstancia
    ciudadano ciudadanía clase clave cliente coeficiente color comisario compatriota comunidad concesión
    construcción contenido contrato convención coordinador copia corazón cosa cotización creación cuantía
    cuartel cuerpo cuidadoso cultura cuota currículum curso curva dato decálogo densidad desempleo destinatario
    destrucción dibujo dinero dinámica directiva diámetro documento domicilio día economía edad eje ejemplar
    ejemplo elector elemento embajador emigración emisión empleo empresa enemigo energía enmienda entorno
    entrada equipazo equipo escaño escenografía esencia esfera espacio espíritu establecimiento estado
    estatuto estilo estructura estudio excepción extensión factor familia fase favorito fecha fichaje
    figura fin final financiabilidad financiamiento flota fondo forma formalidad franquicia frescura fruto
    fuente futuro físico gasóleo gen generación gol habitante hecho hermano hija hijo historia historial
    hora horario hormona identidad imagen imperativo importe imposición impuesto información informe instrumento
    inventario jornada juego jugador lección legislatura lenguaje ley licencia lluvia longitud luz madre
    marco margen material matriz matrícula mayoría mecanismo media medicina medida medio mercado mes miembro
    millón minuto modelo modo montón mordisco mostrador muerto módulo nacionalidad naturaleza negocio
    nivel nombre norma normativa noticia notificación novia novio número obra ofensiva padre pago papeleta
    parangón pareja parte partido pasado perfeccionamiento perfil periodo peso pilar pitón plaza plazo
    población portal porvenir precedente precio premio presupuesto prima principio producción producto
    programa programa-marco pronunciamiento propiedad proscripción protagonista puesto punta punto párrafo
    público realidad recaudación recibo recurso referencia referente refugio regla remedio representante
    represión resabio reservas- residencia resolución retirada rival rostro régimen sabor salida salmón
    sangre secreto sede sello servicio señor señora siglos- simulacro siniestralidad sistema sistemática
    sitio socio subsidiariedad sucesión sumersión superficie tamaño tarjeta tasa tema tiempo tipo torneo
    trabajo tradición traducción tranquilizador trasfondo turno título universitario varita vendaval versión
    vida voto voz vía ámbito área índice
  hacer: -casi acquis acreedor administración aficionado agenda agujero alternativa amigo apartado arte
    artículo aspecto asunto atañe autogobierno ayuda año año- banquero bien café calor camarilla camino
    canción casa casco catastro catástrofe cena cero cine cláusula coherencia cohesión colega comicio
    comida comisario comisión competencia componente comportamiento comunidad concatenación conciudadano
    condición confianza consecuencia consejero consentimiento contaminación continuación contubernio convenio
    convivencia cosa cosa- coste crédito cuantía cuenta cuestión decenio decisión derecho desafío desconfianza
    deseo desequilibrio desigualdad diferencia dificultad dimensión dimisión dinero directiva directriz
    disco diversidad doctrina década día economía efecto eje ejemplo embargo emigrante entendimiento entremés
    equipo esclavo espacio estado factor falta figura follow fondo forma fortaleza fortuna frío fuego
    funcionamiento fórmula gama glacial gol golpe grupo higiene hipocresía hora horror hueco igualdad
    impuesto incongruencia indemnización indicador industria iniciativa instrumento intención interlocutor
    intermediario interés intolerancia kilómetro lateral legalidad ley libertad libro licencia lista línea
    mal mano mapa marca materia medida medio mensaje mercado mes minuto modo momento movilidad multiplicidad
    mundo música navegable necesidad noción nombre norma normativa objetivo obligación operador oportunidad
    orden osadía pan paquete par parte participante paz país película periodo peruano pesetas pieza pilar
    política ponente posición preocupación presencia principio prioridad problema proceso producto programa
    protocolo publica puesto punto párrafo público quinto rato reacción realización rebelde regla reglamento
    regímén respecto respons responsabilidad responsable reto riqueza ruso salud semana sensibilidad sentido
    serie severidad señor siglo silbato sistema sitio situación sol solidaridad solución suceso suerte
    teatro televisión tema tendido timorato tono torero tortilla trabajadora transparencia trasladándome
    valor vehículo vez vicepresidente victimismo viento visión volumen voluntad voz vídeo
  dar: abuso acción acortamiento actividad acto acuerdo adaptación adjudicación agua aire alimento alternativa
    ampliación apertura aplicación artículo ascenso asesor asistente asociado aspecto asunto atentado
    atraco aumento autoengaño avance base beneficio burocracia canal carácter caso causa chino cifra circunstancia
    ciudadano clave colega color comicio comida comisario compra compromiso comunicación conclusión concordia
    conexión confusión consignación contenido continuidad contrabando contribuyente cooperación cooperant
    cosa creación cuestión dato daño debate decepción decisión dedicación delegación demanda democracia
    demografía desafío desaliento desarrollo descentralización desigualdad detalle diferencia dimisión
    dinero diputado dirigencia disputa disturbio diversidad doctrina duro economía eje ejecución ejemplo
    elaboración elemento empleo encuentro enfermedad enfrentamiento enmienda entrada esfuerzo espacio
    estrategia evolución exigencia expediente familiaridad firma forma funcionamiento futuro gama gobernación
    gol grupo guerrillero historia horizonte igualdad imagen imperativo inclusión incorporación indicio
    industria inexactitud infamia iniciativa instrumento intención intergubernamentalización intervención
    labor lazo lista manifestación margen medición medida minoría moralización mérito música necesidad
    nombramiento nombre norma normativa noticia número obra oposición orador organización papel paralización
    parte patente patrimonio país perdedor persona pesar pista plan planteamiento plazo pluralidad política
    ponente posición postura pregunta prelación premio presidenta prestación presupuesto previsión principio
    proceso programa propuesta providencia proyecto punto referencia reforma regalo reivindicación relación
    respecto responsable reunión salida sentido serie señor señora situación sucesión síntoma tablero
    texto tiempo tipo trabajador tragedia trayectoria triunfo turno título tópico vacación violencia voluntarismo
    votación voz
  tomar: advertencia- agua alcohol almuerzo ampliación aportación arma aspecto asunto atasco autobús avión
    año barco base bebida brazo café calle camino carretera caso castillo cayado cerveza ciudad cometido
    comida condición contribución convicción copa criterio cruce crítica cuestión cultura dato derecho
    derechos desarrollo desayuno destino dirección dosis droga día economía efecto ejemplo enmienda entorno
    espíritu estatus exigencia experiencia factor hecho incorporación indicador integración leche lugar
    manifestación mano medicamento metro minuto modelo modificación muestra navaja necesidad negociación
    nombre objeción obligación observación parámetro pastilla permiso personal plano plaza política preocupación
    principio proceso programa propuesta proyecto puesta punto queja referencia referente regla rehén
    representatividad resultado rumbo ruta situación taxi tiempo trabajo tren tránsito té variación vasito
    versión vino whisky
  llevar: aficionado agua arduo arma aspecto asunto autoridad año cabina camino camiseta carga cargamento
    casco caída clase cocaína componente compromiso concordia confrontación contaminación contenido convergencia
    crecimiento cuestión debilitamiento descanso desertización destinatario detenido dinero disgregación
    don dossier día embarcación envase error estabilidad exigencia externo farmacia fase figura firma
    gesto gol hora idea impreso impulso intención literatura marca mayoría mensaje mes millón monto mérito
    nada necesidad noción nombre objetivo pabellón parte paz pensión periodo peso pleno plomo polo posición
    presidenta presupuesto propuesta protección puesto punto público radicalización reconocimiento reivindicación
    responsable resultado ropa selectivo sello semana situación sombrero tentación terreno tiempo tipo
    totalidad tracto-camión traje triunfo título vestido
  poner: acceso accidente acontecimiento acoso actitud actividad activista agresión aislamiento arte asilo
    aspecto asunto auricular ayuda base bien capacidad cascada catástrofe causa celebración cheque claridad
    coalición cohesión competitividad compromiso concesión concurso condena condición conflicto confusión
    continuación continuidad contradicción contrato cosa crecimiento crisis debate debilidad declaración
    decoración derecho derogación desarrollo desastre deterioración dinero dinámica diqu directiva dispersión
    déficit dólares economía efecto ejemplo elección empleo emprendedor encarcelamiento episodio escándalo
    espíritu estabilidad estrategia etapa exigencia existencia expedición expediente expulsión fabricante
    falta firma forma fragmentación fraude gestión guerra hostilidad huevo idea importancia industria
    inexistencia informe informe- ingreso iniciativa integridad intención intento inversión legislación
    levantamiento liberalización lucha luz marca marco mecanismo medida medio mejora música necesidad
    negociación nombre nota objetivo ocupación operatividad optimización organización partida pase paz
    periodo persona plan plazo poder polémica política posibilidad posición precio preocupación president
    presupuesto principio prioridad problema procedimiento proceso programa propuesta proyecto pérdida
    realización reforma reglamento represión responsable revisión seguridad sello sentimiento significado
    sinceridad sistema situación solidaridad síndrome talante tanto tolerancia totalidad tragedia trasvase
    título variación vendaje verdad verificación vertido viabilidad vida vocación voz ámbito
  recibir: acta agua alcalde anuncio artículo birrete cantidad carta cascada compatriota competencia contributiva
    copia correo cultivo dato delegación delegado desistimiento dinero disposición documentación documento
    dólar enmienda entrega escultura euro facilidad familiar fondo gol grupo importe informe integrante
    llegada luz medalla memorando mensaje millardo millón muestra nombre noticia novedad organización
    paquete participante persona pesetas placa premio presidente recurso regalo reproducción responsable
    salario saneamiento señal sueldo título vicepresidenta voto
  presentar: acción actividad acto alternativa antecedente análisis aplicación aspecto autoridad balance
    base boletín borrador brevedad candidato característica certamen certificación certificado ciudadana
    climatología colega compromiso comunicación concepto conclusión concurso condición conjunto consecución
    consejero cooperación criterio cuenta dato decisión desafío desarrollo deseo directiva disco documento
    edición ejecución ejemplo elector encuesta enfoque equilibrio esbozo escrito espectáculo estrategia
    estructura estudio europeo evaluación forma formulación fundamento idea imagen impuesto inadmisibilidad
    informe jornada legislación libro lista límite maravilla medida medio modelo motivo novela objetivo
    obra orientación partido película perfil perspectiva plan plano pleno política porqué posición premio
    prensa presidente presupuesto principio prioridad producto programa proyecto prueba razón realidad
    registro reglamento relación resolución respecto resultado reto selección simposio situación trabajo
    versión vía ópera
  mantener: advertencia ambiente apariencia apertura aplicación ayuda baja bloque candidatura casco cierre
    comienzo contenido corriente dato decisión deporte dimensión distancia dotación dólares embargo empleo
    enmienda espacio espíritu evolución explotación familiar forma frescura ganancia gestión ideal identidad
    imprecisión inflación informe interconexión jornada juicio lenguaje liderato límite línea media medio
    mirada nivel nombre oferta opción organización paraíso paz perfil plan población precio pregunta preso
    principio prioridad prisión promotor propuesta proyecto préstamo puesto reducción reforma residencia
    resultado rienda ritmo sanción significado silencio suma temperatura tono trabajo tradición treintena
    título venta vigilante voz
  ofrecer: acontecimiento administración alternativa autoridad base biografía catálogo ciencia ciudadana
    ciudadano coartada compromiso comunidad concesión conclusión condición conocimiento consejera contrato
    creador cualidad damnificado dato decisión delegado detalle dinero dirigente diálogo empleo emprendedor
    empresa entrada español foro gama generación griego imagen indicio ingreso lectura legislación marca
    marco margen mercancía pancarta particular postura precio pregunta problema producto profesional programa
    puesto público receta remuneración respecto resultado sociedad trabajo venezolano viaje viceversa
    visión vista vía índice
  pasar: abuso asesoramiento asunto avance año balón consecuencia dictadura diferencia día elaboración
    eliminatoria entrega filtro fin frontera hecho hora informe interpretación jornada mes noche novillo
    obra ocasión oportunidad papel partido política posibilidad pregunta proceso reforma responsabilidad
    ronda régimen semana solicitud tarde temporada tiempo verano vida
  sufrir: condición consecuencia efecto friso individuo marea rigor yugo
  realizar: beneficio cartel cuadro deseo disco documental escultura especialista final película periodo
    programa prototipo representante resultado serie sueño vida voluntad vídeo
  desarrollar: alternativa anexión aplicación artículo cadena capacidad cargo comercio competencia construcción
    contenido cultura detalle dinámica disposición enfermedad fuente habilidad idea indicador infraestructura
    instrumento ley localizador madurez marco mayoría modelo método oferta oportunidad participación plan
    planteamiento potencial procedimiento producto programa propuesta reglamento regulación responsabilidad
    seguridad servicio sistema sociedad tecnología teoría técnica valor viento
  lanzar: balón base bomba cargamento cohete cumbre cóctel disco labor libro manifiesto medida misil modelo
    piedra portal preocupación producto programa programación proyecto sencillo servicio versión álbum
  sacar: arma asunto casta catástrofe consecuencia control crimen cultivo decisión diferencia dinero disco
    dólares enseñanza entrada falta fuerza genio legislación libro marco nota pase pobreza política potencial
    proposición propuesta proyecto punto situación tema ventaja vida voluntad
  celebrar: aniversario celebración cumpleaños día edición edil gol mantenimiento objetivo proceso programa
    propuesta sugerencia triunfo título uno victoria éxito
  emitir: acción bono episodio espacio gas luz programa préstamo serie señal también
  adoptar: acta ambigüedad ampliación dimensión directiva enmienda espíritu explicación forma geometría
    idea inclusión informe legislación ley marco modalidad modelo niño nombre normativa partido perspectiva
    plan polluelo principio programa propuesta reglamento regulación respecto señor sistema transposición
    votación
  asumir: cargo coste cultura decisión delegación edil enmienda gasto iniciativa organización plantilla
    presencia presidencia problema puesto reciclado redacción reducción retraso subdelegado totalidad
  cumplir: acuerdo administración aniversario año compromiso condición contrato criterio cuota deber deseo
    directiva directriz disposición esperanza exigencia expectativa finalidad igualdad instancia intentona
    legalidad legislación ley licencia mandato manera mes meta norma objetivo obligación orden pacto partido
    pauta plazo posibilidad prestación principio profesional programa promesa regla requisito resolución
    respecto responsabilidad sueño
  ganar: batalla carrera dinero elección guerra partido premio
  conseguir/lograr/obtener: beneficio resultado
  alcanzar: objetivo
  perder: partido
  conceder: accésit asistente asunto calidad certificado clasificado cooperativa copia criterio cuestión
    cultura declaración dictamen diploma dirigente ejecución estrategia exportación fondo galardón gestión
    incremento instauración jurista ley lucha organización originalidad pesetas planteamiento plazo premio
    prensa propuesta prosperidad proyecto puñado relación salvaguardia sentido subsidio tema uso valor
  plantear: alternativa ampliación apoyo autoridad base clase comercio condición convergencia creación
    defensor delegado dimensión distribución elaboración enfoque estabilidad falta forma futuro incorporación
    insistencia intención liberalización manifestación mecanismo medida modalidad modificación movilización
    necesidad objetivo obstáculo organización perspectiva polémica política posibilidad proyecto reforma
    representante rescate resolución resultado serie señoría solución tema torero traducción vez vida
    visión
  dedicar: acción ahorro apoyo asunto audiencia ayuda coherencia conexión consecución cuestión declaración
    dedicación diferencia diálogo energía explotación fin fuente futuro hora idea inversor lucha materia
    medio mendicidad palabra papel pelea pensamiento personal poesía política programa proyecto recurso
    reforzamiento respeto tema triunfo turno vida
  proporcionar: alojamiento ambiente amistad certificado ceutí condición contacto dato directriz documentación
    ejemplo estructura futuro infraestructura marco mayoría medio personal programa puntualidad recurso
    riesgo voz
  prestar: administración agricultura bote catástrofe certeza ciclo competitividad comunidad concepto
    condición conservación criterio cuenta cumplimiento desarrollo emboscada enmienda iniciativa medida
    obligación país preocupación problema propuesta protagonista protesta queja ratificación reforma regímén
    residente sector situación tema viabilidad
  proceder: aumento comunicación continuación creación crédito debate declaración encuentro explicación
    fuente fundación informe introducción programa práctica prórroga reciclaje región turno voto
  dirigir: atención autoridad campaña cardenal cuestión debate electo encuentro entrenamiento experimento
    independencia negociación partido planificación poder ponente populista procedimiento proceso proyecto
    residencia sentido sesión señora técnico
  formular: apoyo colega criterio cuestión deber derecho directriz disposición escrito espacio estrategia
    idea legislación orden política respecto responsabilidad solución valor árbitro
  brindar: base demagogo enfoque foro guía lucha marco medio normativa situación
  vivir: ascenso dimensión dinámica efecto jornada lucha marcha nacimiento ocupación paradoja parcheo
    propagación reacción turismo
  jugar: ascenso chino compromiso doble fase frente fútbol hockey integración jornada juego pase porvenir
    resultado tenis titular victoria
  registrar: condena cotización empate encargo exhalación flujo negocio preocupación proposición resultado
    solicitud tasa tránsito volumen
  disfrutar: experiencia fantasía gastronomía intérprete obra patrimonio procedimiento situación vida
  poseer: canal carné central constitución gama industria local recurso récord
  desempeñar: debate directriz enviado interreg magistrado negociación programa respeto
  sentir: ausencia base corriente delegación dirección inerm resultado sociedad versión
  ejecutar: amenaza competencia condena gasto proceso programa tramo
  echar: base credibilidad llamamiento muleta negociación norma programa propuesta refugiado servicio
    valoración
  ejercer: acceso instructor inteligibilidad mayoría vicepresidente
  experimentar: ausencia continuidad empleo ingreso instrucción prueba
  rendir: ayuda empeño fundador iniciativa justicia militante proyecto
  albergar: auditorio autoescuela campeonato espacio orquesta pintura posibilidad sede
  contar: colaboración comprensión medida opción participación presencia
  dictar: deber experiencia ley norma voluntad
  disputar: dia edición presidencia
  sostener: administración ampliación desarrollo dimensión existencia política programa
  pronunciar: mayoría oposición paso política retrato señor
  practicar: transparencia
  gozar: acuerdo situación
  aplicar: criterio derecho medida proyecto reducción
  padecer: afluencia tópico
  someter: propuesta
  guardar: minuto política
  acometer: asunto cuestión
  correr: giro pareja patrimonio realización
  seguir: debate desarrollo directriz
  librar: comunismo fondo infraestructura
  cursar: embajador especialidad
  disponer: información recurso
  soltar: lanzador
  propinar: situación
idioms:
  tener: agalla cabida cara cojón correa en+jaque en+vilo enchufe estómago gancho huevo jeta labia lengua
    lugar madera mano mente miga morro nariz ojo palabra pie pinta pluma pulga razón salero sentido tabla
    tela tirón
  hacer: acto agosto agua amor asco añico bandera boca bulto caja cama cargo caso cola cábala de+tripa
    dedo diana eco efectivo estrago fe frente furor gala gracia hincapié historia honor juego justicia
    leña malabar maleta manita mella memoria miga mutis mérito novillo número ojito oído pedazo pelota
    pie piedra pinito piña polvo puchero puente realidad sombra tiempo tilín triza vista
  dar: abasto ala alta baja blanco bola brazo cabida calabaza campanada cancha cara carpetazo caña clavo
    coba corte crédito cuartel cuenta cuerda de+bruces de+lado espalda espaldarazo esquinazo fe fruto
    gallo gato guerra jaque juego larga lata lugar luz mano marcha nota palabra palo pie puntilla pábulo
    razón rienda tabarra talla tecla traste vida visto
  tomar: aire asiento broma carta cuerpo delantera forma palabra parte partido pecho pelo pulso relevo
    rienda sol tierra
  poner: acento bota broche cara carne carro cascabel coto cuerno dedo en+jaque en+picota en+solfa foco
    grito guinda lupa mano mesa mira ojo pega pica pie pila por+nube remedio rumbo tela zancadilla
  echar: a+suerte ancla balón cable campana cana cara chispa cierre cuenta culpa de+menos diente falta
    flor freno guante humo leña mano ojo peste pulso rapapolvo raíz resto tierra
  llevar: batuta cabo contraria corriente cuenta delantera gato palma pantalón razón rienda voz
  meter: baza caña cizaña cuchara dedo en+cintura en+vereda gamba mano nariz pata
  perder: aceite cabeza chaveta comba cuenta estribo hilo juicio norte papel pie pista terreno tiempo
    tren vida vista
  sacar: a+colación a+flote castaña color cuarto de+casilla diente en+claro jugo lengua músculo partido
    pecho provecho punta quicio tajada uña
  tirar: casa manta piedra por+borda tejo toalla
  llamar: atención
  formar: parte
  valer/merecer: pena
  abrir: boca camino fuego ojo paso puerta
  cerrar: boca fila ojo pico
  pasar: factura lista página rato revista
  romper: baraja cabeza corazón esquema fila hielo lanza molde plato silencio
  tocar: fibra fondo madera techo
  sentar: base cabeza cátedra jurisprudencia plaza precedente
  plantar: cara
  correr: cargo prisa voz
  estirar: pata pierna
  levantar: acta ampolla cabeza cadáver liebre mano polvareda sesión voz vuelo ánimo
  ver: estrella luz
  ganar: entero pan terreno tiempo vida
  bajar: brazo guardia humo pantalón telón
  cruzar: brazo cable dedo
  pagar: pato plato
  matar: gusanillo tiempo
  morder: anzuelo lengua polvo
  lavar: cara cerebro mano
  tender: mano puente trampa
  arrimar: ascua hombro
  escurrir: bulto
  hincar: codo diente
  empinar: codo
  rizar: rizo
  cortar: ala bacalao rollo
  coger: toro tranquillo
  pisar: acelerador talón
  parar: pie
  pegar: hebra ojo
  atar: cabo
  quemar: cartucho etapa nave pestaña
  tragar: saliva sapo
  mover: dedo ficha hilo
  marcar: diferencia hito paso pauta
  seguir: corriente juego paso pista
  guardar: apariencia cama espalda forma
  salvar: cara mueble pellejo
  colgar: bota guante hábito sambenito
  caer: en+cuenta en+gracia en+saco en+trampa
  venir: a+cuento a+mente
  saltar: a+vista
  traer: a+colación de+cabeza
  andar: con+rodeo por+rama
  pedir: cuenta mano pera
  rendir/ajustar: cuenta
  apretar: cinturón tuerca
  cobrar: vida
  costar: ojo riñón vida
  cantar: victoria
  allanar: camino
  jugar: baza
  caber: duda
  dejar: constancia
causatives:
  causar: accidente admiración alarma alegría ansiedad asombro cambio conflicto confusión conmoción controversia
    cáncer daño desconcierto destrucción deterioro dificultad disgusto dolor efecto enfermedad estrés
    extrañeza herida impacto impresión incendio indignación infección inquietud irritación lesión malestar
    miedo molestia muerte perjuicio placer polémica preocupación problema pánico pérdida rechazo retraso
    revuelo risa sensación sorpresa sufrimiento temor terror trastorno tristeza vergüenza
  dar: accesibilidad acceso alegría alivio asco autonomía autoridad calidad calor capacidad coherencia
    competencia confianza consistencia consuelo control convicción coraje credibilidad derecho dificultad
    dimensión disgusto dolor eficacia envidia equilibrio esperanza estabilidad estatus fama fin flexibilidad
    frío fuerza gana gusto hambre idea importancia impresión inquietud legitimidad libertad lástima miedo
    motivo náusea ocasión opción oportunidad origen participación paz pena pereza periodicidad perspectiva
    placer poder posibilidad preferencia preocupación prestigio prioridad problema prosperidad protagonismo
    pánico rabia racionalidad responsabilidad resultado risa robustez satisfacción sed seguridad sensación
    seriedad significado sorpresa suerte sueño susto trabajo tranquilidad transparencia tristeza validez
    valor ventaja vergüenza victoria vigor visibilidad vértigo ánimo
  provocar: aborto accidente admiración alarma ansiedad aumento cambio caída colapso conflicto confusión
    crisis crítica daño debate descenso deterioro discusión disminución dolor enfado enfermedad enfrentamiento
    escándalo explosión guerra herida incendio incremento indignación infección inundación ira lesión
    malestar miedo muerte náusea polémica problema protesta pánico pérdida reacción rechazo retraso risa
    ruptura sorpresa subida sufrimiento temor tensión vómito
  producir: alegría alteración ansiedad asombro aumento cambio daño dolor efecto emoción enfermedad herida
    impacto impresión inquietud irritación lesión malestar miedo molestia muerte placer pérdida reacción
    rechazo satisfacción sensación sueño temor tristeza vértigo
  generar: adicción ansiedad beneficio cambio confianza conflicto confusión controversia crecimiento crítica
    daño debate dependencia desconfianza duda efecto entusiasmo estrés expectativa frustración gasto ilusión
    impacto incertidumbre inquietud inseguridad interés malestar miedo polémica preocupación problema
    pérdida reacción rechazo riesgo temor tensión
  poner: fin freno límite término
  hacer: daño ilusión ruido
  despertar: admiración apetito compasión curiosidad deseo duda emoción entusiasmo envidia esperanza expectativa
    ilusión inquietud interés pasión recelo simpatía sospecha temor
  otorgar: acceso autonomía autoridad competencia derecho facultad importancia independencia inmunidad
    legitimidad libertad poder prioridad privilegio protección valor ventaja
  imponer: castigo condena deber limitación multa obligación pena respeto restricción sanción silencio
  ocasionar: accidente cambio daño dolor gasto herida lesión molestia muerte perjuicio problema pérdida
    retraso trastorno
  originar: cambio conflicto crisis daño discusión gasto incendio polémica problema
  acarrear: consecuencia dificultad gasto perjuicio problema pérdida riesgo
  desencadenar: ataque conflicto crisis guerra protesta reacción respuesta violencia
  desatar: controversia crisis crítica euforia guerra indignación ira pasión polémica protesta pánico
    violencia
  suscitar: admiración controversia crítica debate duda entusiasmo expectativa inquietud interés polémica
    preocupación reacción rechazo sospecha temor
  levantar: crítica expectación pasión polémica protesta revuelo sospecha
  crear: adicción alarma conciencia confianza conflicto confusión dependencia dificultad duda expectativa
    ilusión incertidumbre malestar obligación problema tensión
  sembrar: alarma caos confusión desconfianza discordia duda miedo odio pánico terror
  infundir: aliento confianza esperanza miedo respeto sospecha temor terror valor ánimo
  inspirar: admiración compasión confianza desconfianza lástima miedo respeto simpatía temor ternura
  conceder: acceso amnistía asilo autonomía competencia derecho estatuto facilidad garantía importancia
    independencia libertad licencia oportunidad papel poder posibilidad prioridad privilegio prórroga
    ventaja
  conferir: autoridad derecho inmunidad legitimidad poder prestigio protección resistencia valor ventaja
  proporcionar: acceso alivio beneficio bienestar calidad confianza conocimiento eficiencia estabilidad
    flexibilidad fuerza igualdad incentivo oportunidad placer posibilidad prosperidad riqueza satisfacción
    seguridad tranquilidad transparencia valor ventaja visión
  ofrecer: acceso certeza claridad exención facilidad flexibilidad ocasión opción oportunidad posibilidad
    seguridad ventaja
  brindar: acceso beneficio capacidad ocasión opción oportunidad perspectiva posibilidad seguridad transparencia
    ventaja
  aportar: beneficio confianza credibilidad estabilidad seguridad tranquilidad valor ventaja
  traer: alegría complicación consecuencia desgracia felicidad paz problema recuerdo suerte
  infligir: castigo dolor herida humillación pérdida sufrimiento
  meter: miedo prisa susto
  plantear: desafío dificultad dilema problema reto riesgo
  transmitir/contagiar: alegría confianza enfermedad entusiasmo
  inducir: cambio coma parto sueño vómito
  dotar: de+autonomía de+capacidad de+estabilidad de+poder
  llenar: de+alegría de+esperanza de+orgullo de+satisfacción de+tristeza
  prestar: credibilidad fiabilidad
wide:
  poner: a+alcance a+corriente a+cubierto a+dieta a+disposición a+frente a+mando a+prueba a+punto a+resguardo
    a+régimen a+salvo a+servicio a+venta bajo+arresto bajo+control bajo+custodia bajo+presión bajo+protección
    bajo+sospecha bajo+vigilancia de+acuerdo de+manifiesto de+moda de+relieve en+acción en+alerta en+alquiler
    en+aprieto en+apuro en+circulación en+comunicación en+conocimiento en+consideración en+contacto en+cuarentena
    en+cuestión en+dificultad en+discusión en+duda en+ejecución en+entredicho en+escena en+evidencia en+fuga
    en+funcionamiento en+guardia en+juego en+libertad en+marcha en+movimiento en+operación en+orden en+pausa
    en+peligro en+perspectiva en+producción en+práctica en+relación en+ridículo en+riesgo en+servicio
    en+suspenso en+tensión en+tratamiento en+uso en+valor en+venta en+vigencia en+vigor en+órbita sobre+aviso
  entrar: en+acción en+actividad en+bancarrota en+batalla en+calor en+celo en+circulación en+colisión
    en+coma en+combate en+competencia en+comunicación en+conflicto en+consideración en+contacto en+contradicción
    en+conversación en+crisis en+debate en+decadencia en+declive en+depresión en+discusión en+diálogo
    en+ebullición en+erupción en+escena en+funcionamiento en+guerra en+huelga en+juego en+negociación
    en+operación en+parada en+posesión en+producción en+pánico en+pérdida en+quiebra en+recesión en+relación
    en+reposo en+servicio en+shock en+sospecha en+trance en+vigencia en+vigor en+éxtasis en+órbita
  estar: a+cargo a+dieta a+disposición a+espera a+mando a+prueba a+salvo a+venta bajo+arresto bajo+control
    bajo+presión bajo+sospecha bajo+vigilancia de+acuerdo de+gira de+guardia de+moda de+vacación de+viaje
    de+visita en+alerta en+auge en+condición en+conflicto en+construcción en+contacto en+crisis en+curso
    en+declive en+desacuerdo en+desarrollo en+deuda en+discusión en+duda en+funcionamiento en+guerra en+huelga
    en+juego en+marcha en+movimiento en+peligro en+posesión en+riesgo en+servicio en+tratamiento en+uso
    en+venta en+vigor
  tener: a+cargo a+disposición bajo+control bajo+vigilancia en+consideración en+cuenta en+estima en+observación
    en+posesión
  tomar: a+cargo afecto bajo+protección cariz cariño conciencia confianza contacto control costumbre en+alquiler
    en+arrendamiento en+consideración en+cuenta en+custodia en+préstamo fuerza importancia impulso mando
    manía poder por+asalto por+sorpresa posesión protagonismo relevancia velocidad ventaja
  llevar: a+bancarrota a+conclusión a+debate a+efecto a+ejecución a+fracaso a+juicio a+práctica a+quiebra
    a+ruina a+término a+victoria a+votación a+éxito
  llegar: a+acuerdo a+arreglo a+compromiso a+conclusión a+conocimiento a+consenso a+convencimiento a+convicción
    a+decisión a+entendimiento a+fin a+pacto a+poder a+solución a+término
  caer: bajo+control bajo+dominio bajo+influencia en+bancarrota en+coma en+contradicción en+decadencia
    en+depresión en+descrédito en+desesperación en+desgracia en+desuso en+desánimo en+error en+olvido
    en+pecado en+pobreza en+ruina en+tentación en+trance
  quedar: a+cargo a+disposición a+espera a+salvo bajo+control bajo+custodia de+acuerdo de+manifiesto en+desuso
    en+entredicho en+evidencia en+libertad en+olvido en+ridículo en+silencio en+suspenso sin+efecto
  dejar: a+cargo a+descubierto en+depósito en+entredicho en+evidencia en+herencia en+libertad en+ridículo
    en+suspenso sin+efecto
  mantener: a+salvo adhesión anonimato apoyo bajo+control bajo+vigilancia calma cohesión competitividad
    compostura confianza control costumbre derecho dominio en+alerta en+contacto en+funcionamiento en+marcha
    en+observación en+reserva en+secreto en+servicio en+suspenso en+tensión en+vigor equilibrio esperanza
    estabilidad fe flexibilidad independencia influencia inseguridad interés liderazgo ocupación orden
    poder presión productividad promesa rentabilidad reputación serenidad unidad ventaja
  seguir/continuar: en+contacto en+funcionamiento en+huelga en+marcha en+peligro en+servicio en+uso en+vigor
  permanecer: bajo+control en+alerta en+coma en+contacto en+funcionamiento en+silencio en+vigor
  someter: a+análisis a+aprobación a+consideración a+consulta a+control a+debate a+discusión a+evaluación
    a+examen a+interrogatorio a+juicio a+presión a+prueba a+referéndum a+revisión a+tortura a+vigilancia
    a+votación
  sacar: a+concurso a+licitación a+luz a+subasta a+venta de+apuro de+duda de+error
  salir: a+concurso a+encuentro a+luz a+subasta a+venta de+apuro de+coma de+crisis de+duda de+recesión
    en+ayuda en+busca en+defensa
  pasar: a+acción a+ataque a+disposición a+ofensiva
  ir: a+guerra a+huelga a+juicio a+quiebra en+aumento en+ayuda en+busca en+descenso
  acudir: a+rescate en+auxilio en+ayuda en+defensa
  dar: comienzo en+adopción en+alquiler en+arrendamiento en+matrimonio en+préstamo inicio
  declarar: en+bancarrota en+huelga en+quiebra en+rebeldía
  montar: en+cólera
  romper: compromiso contacto en+aplauso en+llanto negociación relación
  estallar/prorrumpir: en+aplauso en+carcajada en+llanto en+sollozo
  sumir: en+caos en+crisis en+depresión en+desesperación en+pobreza en+tristeza
  iniciar: actividad ataque búsqueda campaña carrera colaboración construcción contacto conversación debate
    descenso diálogo estudio gira guerra huelga intervención investigación lucha marcha negociación ofensiva
    operación recorrido reforma relación trabajo tratamiento trámite viaje
  comenzar: actividad búsqueda campaña carrera construcción estudio gira guerra huelga intervención investigación
    negociación pelea relación trabajo tratamiento viaje
  empezar: actividad búsqueda campaña carrera construcción estudio gira guerra huelga investigación negociación
    pelea relación trabajo tratamiento viaje
  emprender: acción ataque aventura búsqueda campaña carrera conquista expedición fuga huida investigación
    lucha marcha ofensiva reforma regreso retirada tarea viaje vuelo
  entablar: amistad batalla combate contacto conversación debate discusión diálogo lucha negociación pleito
    relación
  trabar: amistad combate conversación relación
  establecer: alianza comunicación conexión contacto control diálogo relación vínculo
  abrir: debate diálogo investigación negociación
  reanudar/retomar: actividad carrera contacto conversación diálogo estudio marcha negociación relación
    trabajo viaje
  proseguir: búsqueda debate diálogo estudio investigación labor marcha seguimiento viaje
  terminar/finalizar: carrera estudio gira investigación trabajo viaje
  concluir: carrera encuentro estudio gira investigación trabajo viaje
  abandonar: búsqueda esperanza estudio intento lucha tratamiento
  cesar: actividad ataque hostilidad
  cerrar: acuerdo negociación pacto trato
  alcanzar: acuerdo compromiso consenso equilibrio fama independencia madurez notoriedad pacto popularidad
    solución victoria éxito
  lograr: acceso acuerdo apoyo avance control equilibrio independencia permiso reconocimiento triunfo
    victoria éxito
  conseguir: acceso acuerdo apoyo aprobación ascenso control independencia permiso reconocimiento respaldo
    triunfo victoria éxito
  obtener: acceso acuerdo apoyo autorización compromiso control independencia permiso reconocimiento respaldo
    triunfo victoria éxito
  perder: acceso apetito apoyo calma capacidad conciencia confianza conocimiento contacto control credibilidad
    derecho equilibrio esperanza fe fuerza ilusión importancia influencia interés libertad memoria miedo
    oportunidad paciencia poder popularidad prestigio respeto valor vigencia
  ganar: acceso apoyo confianza control experiencia fama fuerza importancia influencia poder popularidad
    prestigio protagonismo reconocimiento respeto velocidad
  cobrar: conciencia fama fuerza importancia impulso intensidad interés protagonismo relevancia vigencia
    ánimo
  adquirir: capacidad compromiso conciencia conocimiento derecho experiencia fama habilidad hábito importancia
    popularidad prestigio relevancia
  recuperar: calma conciencia confianza conocimiento control equilibrio esperanza fuerza libertad memoria
    poder salud
  recobrar: calma conciencia confianza conocimiento control equilibrio esperanza fuerza libertad memoria
    salud
  conservar: calma control derecho esperanza independencia poder recuerdo
  contraer: compromiso deuda enfermedad infección matrimonio obligación
  coger: cariño confianza costumbre gripe impulso miedo resfriado velocidad
  asumir: competencia control dirección función labor liderato liderazgo mando obligación papel poder
    tarea
  lanzar: debate proceso
  restablecer: confianza
classes:
  action: abandono abastecimiento abdicación abolición abstención acampada acatamiento acceso acción aclareo
    acompañamiento acondicionamiento acopio acoplamiento actividad acto actuación acuicultura adhesión
    adición adjudicación administración admisión adopción aeróbic afiliación ajuste alarde albañilería
    alimentación alineación almacenamiento alpinismo amarre animación anulación apaño apertura aplazamiento
    aplicación aprovechamiento aprovisionamiento apuntalamiento argucia arreglo arresto articulación aseguramiento
    asentamiento asfaltado asignación asunción atletismo autoabastecimiento automatización autostop aventura
    ayuno baloncesto balonmano barranquismo barrido bordado boxeo brega bricolaje buceo béisbol calceta
    campaña camuflaje canalización cancelación candidatura captación captura castigo catalogación caza
    cese chapuza ciclismo cierre cizallamiento clasificación clausura codecisión colada colocación combinación
    comercialización cometido compilación comportamiento composición concreción condena conducta confección
    configuración conjugación consecución construcción contabilidad contención contratación control convalidación
    convocación coordinación coproducción corrección corte cosecha costumbre costura creación cultivo
    cumplimiento debut decoración dedicación dejación delimitación demolición deporte depuración derogación
    desalojo desarme desarticulación desbloqueo desbroce descabello descanso descarga descarte descodificación
    descubrimiento desecación desempeño desentierro desguace designación desinfección desistimiento desmantelamiento
    desmontaje despido despliegue desratización destape detención dieta difusión diligencia dimisión dirección
    diseminación diseño disolución dispensación distribución divulgación dragado edición edificación ejecución
    ejercicio elaboración eliminación emisión empeño emplazamiento empleo encarcelamiento encargo encauzamiento
    enfermería enterramiento entrega envasado episodio equitación erradicación escalonamiento esfuerzo
    esgrima esparcimiento espeleología espera esquila esquí establecimiento estacionamiento estancia esterilización
    estocada estructuración etiquetado evacuación evasión evitación exhibición expatriación experiencia
    explotación expulsión externalización extracción extradición fabricación facilitación faena fijación
    filmación filtración finalización firma fomento footing formalización fregado fumigación funcionamiento
    función fundación futbol fútbol ganadería ganchillo gestión gimnasia gol grabación guardia halterofilia
    hazaña hockey homologación iluminación impartición implantación implementación imposición improvisación
    impulso inactividad incentivación incineración inclusión incorporación inhabilitación iniciación iniciativa
    inmovilización inscripción inserción instalación instauración intento intentona interrupción intervención
    introducción jardinería jubilación judo jugada kárate labor lactancia lance lanzamiento lectura legalización
    legitimación levantamiento liberación lijado limpieza liquidación logro magisterio malabarismo manejo
    maniobra manipulación mantenimiento maquillaje marisqueo materialización matrícula medida mendicidad
    mezcla minería misión modelaje monocultivo montaje montañismo moratoria mudanza muletazo multa nacionalización
    natación nivelación nombramiento nominación observancia obtención ocupación omisión operación ordenación
    ordenamiento ordeño organización ornamentación pacificación papeleo papiroflexia paracaidismo parapente
    parcheo participación parto pase patinaje pausa peatonalización penalización penalti permanencia pernoctación
    pesas pesca pilates pilotaje pintada piragüismo planchado planeamiento planificación plasmación poda
    prejubilación preparación preparativo preselección presentación prevención priorización proceder procedimiento
    procesamiento proceso producción proeza programación promoción promulgación prosecución prostitución
    provisión proyección práctica publicación puesta pulido purificación pícnic quehacer quema racionamiento
    radiodifusión ratificación reacondicionamiento readmisión reagrupación reagrupamiento reajuste realización
    realojo reanudación reapertura reasignación recalificación recepción reciclado reciclaje reclutamiento
    recogida recolocación recomposición reconstitución recopilación recreo redacción redistribución reedición
    reemplazo reforestación refundación registro reglamentación regulación regularización reincorporación
    reinicio reintroducción relanzamiento relevo remate remisión remoción remodelación remolque remontada
    rendición renuncia reparación reparto repetición reposo reproducción rescisión reserva respiración
    respiro restablecimiento restauración restitución retención retirada retiro retoque reutilización
    riego rodaje rutina sacrificio sanción saneamiento saque secado segmentación selección senderismo
    servicio señalización siega siembra siesta silvicultura sobreexplotación sobrepesca sobrexplotación
    soldadura sometimiento sostenimiento soterramiento striptease subdivisión submarinismo substitución
    subterfugio suceso sufragio sujeción suministro supervisión supervivencia supresión surf suspensión
    sustitución taekwondo tala tarea tarificación tenis tentativa tipificación titulación toma toreo trabajo
    traducción tramitación transmisión transporte transposición trasvase trilla trituración trámite turismo
    uso utilización vacación vendimia vertido volea voleibol voluntariado voto yoga yuxtaposición zapping
    zonación
  motion: abdominal acelerón acercamiento achuchón acrobacia adelantamiento ademán afluencia alarido alejamiento
    amago amerizaje andadura aplauso apretón aproximación arranque arrastre arrumaco ascensión aspaviento
    aterrizaje aullido baile bajada berrido bocado bocinazo bostezo bramido brazada brinco bufido cabalgada
    cabezada cabezazo cabriola calada calentamiento caminata carantoña carcajada caricia carraspeo carrera
    caída chapuzón chasquido chicuelina chilena chillido chut circulación conducción contoneo cosquilla
    cruce danza dejada demarraje derechazo deriva derrape desbandada desembarco desmarque despegue despeje
    desplazamiento desvío dominada embarque emigración empujón encogimiento entrada envío eructo escapada
    escapadita escape esprint esquinazo estiramiento estornudo excursión exhalación expedición fandango
    finta flexión flujo frenazo fuga galope gambeta gaonera garbeo gemido genuflexión gesto gira giro
    graznido gruñido guiño huida ida inmigración jadeo ladrido lametón llegada marcha maullido meneo migración
    mirada mohín movimiento mueca navegación ojeada oscilación ovación palmada palmadita parada parpadeo
    paseo paseíllo pasito paso pedalada penetración peregrinaje periplo pestañeo pincelada pirueta placaje
    portazo preembarque puchero quejido quiebro raquetazo recorrido redespliegue regate regreso relincho
    repliegue resoplido respingo retorno reverencia risa risotada rodeo ronquido rugido sacudida salida
    salto saludo sentadilla silbido smash sollozo sonrisa soplo sorbo sprint sumersión suspiro taconazo
    tango testarazo timbrazo tirón tocamiento toque trago trallazo transbordo traslación traslado trayecto
    trayectoria tropiezo trote tráfico tránsito vaselina verónica viaje viraje visita vistazo volantazo
    voltereta vuelco vuelo vuelta zambullida zancada zurdazo éxodo
  speech: absolución abucheo aceptación aclamación aclaración acogida acusación acuse adiós adulación
    advertencia afirmación agradecimiento alabanza alegación alegato alerta alusión amonestación anotación
    anuncio apelación apercibimiento apología aprobación apuesta aquiescencia arenga argumentación argumento
    asentimiento aseveración atribución augurio autocrítica autorización aviso baladronada bendición beneplácito
    bienvenida brindis calificación caracterización careo censura certificación charla chivatazo citación
    clamor clarificación comentario comunicación condenación condolencia confesión confidencia confirmación
    conjuro consejo consentimiento consigna constatación consulta contestación conversación convocatoria
    crítica cuestionamiento cumplido declaración declaratoria definición demanda demostración denegación
    denominación denuncia desaprobación desautorización descripción desinformación desmentido despedida
    diatriba dictamen disculpa discurso disertación elogio encomio enhorabuena enmienda enumeración enunciación
    especificación evocación exabrupto exageración exaltación exclamación exculpación excusa exhortación
    exhorto exigencia explicación explicitación exposición expresión felicitación formulación garantía
    grito habla hincapié homilía imitación improperio impugnación indicación información insinuación insistencia
    instrucción insulto interlocución interpelación invitación invocación ironía juramento justificación
    lamentación lamento letanía llamada llamamiento maldición matización mención mensaje mentira moción
    monólogo narración negación negativa notificación objeción observación ocurrencia oferta ofrecimiento
    oración orden panegírico parodia pedido perdón permiso perorata persuasión petición piropo pitada
    planteo plegaria ponencia posicionamiento predicción pregunta pregón prescripción pretexto proclamación
    prohibición promesa pronunciamiento pronóstico propaganda proposición propuesta proscripción protesta
    publicidad puntualización pésame queja querella rapapolvo reafirmación recapitulación rechazo reclamación
    reclamo recomendación reconocimiento reconvención recordatorio rectificación recusación referencia
    reformulación regateo regañina reivindicación relato reparo reprimenda reprobación reproche repudio
    repulsa requerimiento respuesta resumen retractación revelación rezo rogativa ruego rumor réplica
    sentencia sermón sobreseimiento soflama solicitación solicitud soplido sugerencia síntesis súplica
    testimonio ultimátum vaticinio veredicto veto énfasis
  study: amniocentesis analítica anamnesis angiografía análisis aprendizaje arqueo arteriografía audiometría
    auditoría auscultación autopsia balance benchmarking biopsia broncoscopia busca búsqueda cacheo calibración
    cata censo chequeo cistoscopia citología colonoscopia colposcopia comparación comprobación contabilización
    contemplación conteo cotejo cribado cuantificación cálculo cómputo datación degustación densitometría
    detección diagnóstico disección ecocardiograma ecografía electrocardiograma electroencefalograma electromiografía
    encuesta endoscopia ensayo escaneo esclarecimiento escrutinio espirometría estimación estudio evaluación
    examen experimentación experimento fiscalización frotis gammagrafía gastroscopia hallazgo hemograma
    identificación indagación inspección interpretación inventario investigación localización mamografía
    mapeo medición monitoreo monitorización muestreo necropsia palpación peritación peritaje pesaje pesquisa
    ponderación presupuestación prorrateo prospección prueba radiografía rastreo recuento reevaluación
    repaso revisión screening secuenciación seguimiento serología simulacro sondeo tanteo tasación test
    testeo tomografía triaje urocultivo valoración verificación vigilancia
  meeting: ablución acuerdo ajedrez alianza almuerzo amistoso asamblea audición audiencia banquete bautismo
    bautizo beatificación boda campeonato canonización celebración cena ceremonia certamen cita coloquio
    comicio comparecencia competición comunión concertación concierto conciliación concilio concurso conferencia
    congreso conmemoración consagración convención coronación corrida cremación cricket culto cumbre cursillo
    curso cónclave debate deliberación desempate desfile discusión diálogo elección eliminatoria encierro
    encuentro enjuiciamiento entierro entrenamiento entrevista entronización espectáculo estreno eucaristía
    evento exequias exhumación exorcismo extremaunción feria festejo festival festividad fiesta foro funeral
    gala golf guateque homenaje huelga inauguración inhumación investidura juego juerga juicio libación
    licitación manifestación maratón merienda miniconferencia minisesión misa movilización negociación
    novena novillada ofrenda olimpiada orgía pacto partidillo partido penitencia peregrinación plebiscito
    pleno preacuerdo preestreno procesión recital reconciliación reelección referendo referéndum regata
    renegociación responso reunión romería ronda semifinal seminario sepelio sesión simposio sorteo subasta
    sínodo taller tertulia torneo tregua unción velada velatorio velorio verbena vigilia votación
  conflict: acecho acometida acoso afrenta agresión altercado amenaza anexión arremetida asalto asedio
    asonada ataque atentado autogolpe azotaina azote balazo balonazo bastonazo batalla bloqueo bofetada
    bofetón boicot bombardeo bombazo botellazo cacerolada cachetada cachete capitulación cañonazo cerco
    choque ciberataque coacción codazo colleja colonización combate conflicto confrontación conquista
    conspiración contencioso contienda contraataque contragolpe contraofensiva controversia coscorrón
    cuartelazo cuchillada deportación desavenencia desencuentro discordia disidencia disparo disputa disturbio
    disuasión duelo embargo embestida emboscada empellón encontronazo enfrentamiento escaramuza escopetazo
    escrache expropiación exterminio forcejeo fricción garrotazo golpe gresca guantazo guerra hachazo
    hostigamiento hostilidad incautación incursión injerencia intimidación intriga intromisión invasión
    jaleo jaque latigazo litigio lucha machetazo manotazo martillazo masacre matanza mazazo mordisco motín
    navajazo obstrucción ofensiva oposición opresión paliza patada pedrada pelea pellizco pelotazo persecución
    pique pisotón plante pleito polémica porrazo presión provocación pugna puntapié puñalada puñetazo
    rebelión reconquista redada refriega represalia represión resistencia revancha revolución revuelta
    reyerta rifirrafe riña roce rodillazo secesión sopapo sublevación tiranía tiro tiroteo tortazo trifulca
    tunda venganza violencia zancadilla zarandeo zarpazo zurra
  offence: aberración abigeato abuso adulterio allanamiento alunizaje amaño amiguismo amotinamiento apropiación
    asesinato atraco atrocidad bajeza bandidaje barbaridad barbarie bigamia blanqueo blasfemia butrón
    calumnia canallada chantaje chiquillería ciberacoso ciberdelito clientelismo cohecho colusión concusión
    contrabando contravención corrupción crimen criminalidad defraudación delincuencia delito derroche
    desacato desacierto desafuero desaguisado desatino desconsideración descortesía descuido deserción
    desfalco deslealtad desliz desmán desobediencia desperdicio despilfarro despiste despropósito diablura
    difamación discriminación disparate dopaje dumping encubrimiento engaño envenenamiento equivocación
    error espionaje estafa estraperlo estropicio estupidez estupro exacción extorsión fallo falseamiento
    falsedad falsificación falta favoritismo fechoría felonía femicidio feminicidio filicidio fratricidio
    fraude fullería furtivismo gamberrada gazapo genocidio grosería herejía holocausto homicidio hurto
    ilegalidad impago impertinencia imprudencia incesto incumplimiento indiscreción infamia infanticidio
    infidelidad infracción injuria injusticia inobservancia insensatez intrusismo irregularidad jugarreta
    lapsus latrocinio linchamiento magnicidio maltrato malversación matricidio monstruosidad narcotráfico
    necedad negligencia negociado nepotismo novatada ofensa parricidio pecado peculado pederastia pedofilia
    perfidia perjurio pifia pillaje piratería plagio prevaricación profanación proxenetismo pucherazo
    rapto ratería receptación regicidio robo sabotaje sacrilegio salvajada saqueo secuestro sedición simonía
    sisa soborno suicidio suplantación sustracción temeridad terrorismo timo tontería torpeza tortura
    traición trampa transgresión trastada trata travesura tropelía ultraje usura usurpación uxoricidio
    vandalismo vejación vileza villanía violación vulneración
  care: abdominoplastia acupuntura adiestramiento alfabetización alojamiento amigdalectomía amparo angioplastia
    apendicectomía aportación aporte apoyo arbitraje artroscopia asesoramiento asilo asistencia atención
    auspicio auxilio aval ayuda blefaroplastia capacitación cateterismo cauterización cesárea circuncisión
    cirugía cobertura cobijo colaboración colecistectomía colostomía concienciación conservación consuelo
    contribución cooperación craneotomía crianza cuidado cura defensa depilación desfibrilación desintoxicación
    diálisis docencia drenaje educación empaste endodoncia enseñanza episiotomía escolarización espaldarazo
    estímulo exfoliación extirpación favor fisioterapia formación gastrectomía hemodiálisis higiene histerectomía
    hospitalización incentivo infiltración injerto inmunoterapia inseminación intermediación intubación
    laparoscopia laparotomía lección legrado liposucción lobotomía mamoplastia manicura masaje mastectomía
    mediación medicación nefrectomía nutrición orientación ortodoncia patrocinio pedicura preservación
    profilaxis prostatectomía protección psicoterapia punción quimioterapia radioterapia readaptación
    reanimación recualificación refuerzo rehabilitación reinserción remedio rescate respaldo rinoplastia
    salvación salvaguardia salvamento sedación sensibilización socorro sutura terapia transfusión traqueostomía
    traqueotomía trasplante tratamiento trato tutela tutoría vacunación vasectomía
  transaction: adelanto adquisición ahorro alquiler amnistía amortización anticipo armisticio arrendamiento
    beca bonificación canje capitalización cesión cobro cofinanciación colecta comercio compensación componenda
    compra concesión condecoración condonación confiscación conmutación consumo contrapartida contraprestación
    copatrocinio cotización crédito dación decomiso derrama desahucio desamortización descuento desembolso
    desgravación desinversión devolución divorcio domiciliación donación dotación dádiva empadronamiento
    endeudamiento endoso escrituración especulación exportación facturación fichaje financiación financiamiento
    finiquito galardón ganancia gasto gratificación gravamen herencia hermanamiento importación indemnización
    indulto intercambio inversión limosna lucro matriculación microcrédito negocio novación obsequio otorgamiento
    pago permuta pignoración premio prestación préstamo puja reaseguro rebaja recapitalización recaudación
    recompra reembolso refinanciación regalo reintegro remuneración requisa retribución retrocesión reventa
    sobrepuja subarriendo subrogación subsidio subvención transacción transferencia traspaso tributación
    trueque venta
  change: absorción aceleración acortamiento acrecentamiento actualización acumulación adaptación adelgazamiento
    advenimiento agilización agravación alteración altibajo alza aminoración ampliación apaciguamiento
    aparición apogeo armonización ascenso asimilación atenuación atomización auge aumento avance banalización
    boom brote burocratización cambio centralización comienzo comunitarización concentración congelación
    congelamiento consolidación continuación convergencia conversión crecimiento criminalización cristalización
    culminación curación debilitación debilitamiento deflación degradación democratización depreciación
    desaparición desarrollo desbordamiento descenso descentralización descomposición descongestión desenlace
    desenvolvimiento desertificación desertización desestabilización desestructuración desintegración
    deslocalización desmilitarización desmoronamiento desmovilización desplome despoblación desreglamentación
    desregulación desvalorización desviación deterioración deterioro devaluación diferenciación dilación
    dilatación disgregación disipación disminución dispersión distanciamiento distensión diversificación
    división duplicación eclosión elevación emancipación empate empeoramiento empobrecimiento encarecimiento
    endurecimiento enriquecimiento envejecimiento equiparación erosión escalada especialización estabilización
    estallido estancamiento estrechamiento europeización evolución expansión expiración extensión extinción
    flexibilización fluctuación fortalecimiento fragmentación fusión generalización gestación globalización
    homogeneización incremento inflación inflexión inicio innovación institucionalización integración
    intensificación internacionalización liberalización licuefacción limitación maduración mejora mejoramiento
    mejoría merma militarización minoración modernización modificación multiplicación mundialización mutación
    nacimiento normalización optimización paralización perfeccionamiento politización postergación preadhesión
    privatización profundización progresión progreso proliferación prolongación propagación prórroga racionalización
    radicalización ralentización reactivación realineamiento reconstrucción reconversión recorte recrudecimiento
    recuperación redefinición reducción reequilibrio reestructuración reforma reforzamiento regeneración
    regionalización regresión reintegración renacimiento renacionalización renovación reorganización reorientación
    repunte restricción resurgimiento resurrección retroceso reunificación revalorización reversión revitalización
    robustecimiento ruptura separación simplificación sincronización socialización subida sucesión superación
    terminación transformación transición triunfo unificación uniformización universalización urbanización
    valorización variación vencimiento victoria éxito
  harm: aborto abrasión absceso accidente acné adicción adversidad afasia afección afectación afonía agonía
    agotamiento agujeta aislamiento alergia alopecia alucinación alzhéimer amigdalitis amnesia amputación
    anemia aneurisma anomalía anorexia apagón apendicitis apnea apoplejía arañazo ardor arritmia artritis
    artrosis asfixia asma astigmatismo atasco atraso atrofia atropello autismo autolesión avería baja
    bancarrota batacazo bradicardia bronquiolitis bronquitis brucelosis bulimia bursitis calambre calamidad
    calvario carcinoma cardiopatía carencia carestía carga catarro catástrofe cautiverio cefalea ceguera
    celiaquía cervicalgia cirrosis cistitis ciática coinfección colapso colisión colitis complicación
    conjuntivitis constipado contagio contaminación contractura contrariedad contratiempo contusión convalecencia
    convulsión cornada corrosión cortocircuito crisis cáncer cólico daltonismo daño defecto deficiencia
    defunción delirio demencia demora dengue dermatitis derrame derrota derrumbe desamparo desastre descalabro
    descarrilamiento descontrol desempleo desequilibrio desfase desgarro desgracia deshidratación desmayo
    desnutrición desorden desorientación desperfecto destierro destrozo destrucción desvanecimiento desventaja
    devastación diabetes diarrea dificultad difteria discapacidad disfunción dislexia dislocación distorsión
    distrofia dolencia drama drogodependencia déficit eccema edema elongación embolia embrollo emergencia
    empacho encefalitis encefalopatía endocarditis endometriosis enfermedad enfisema epidemia epilepsia
    epizootia escalofrío escasez esclavitud esclerosis escoliosis escollo escozor escándalo esguince espasmo
    esquizofrenia estigma estrago estrangulamiento estreñimiento estrés exclusión exilio explosión falla
    fallecimiento faringitis fascitis fatalidad fatiga fiasco fibromialgia fibrosis flebitis fracaso fractura
    gangrena gastritis gastroenteritis glaucoma gonorrea gripe hambruna hematoma hemiplejia hemorragia
    hepatitis herida hernia herpes hipermetropía hipertensión hipertiroidismo hipertrofia hipoglucemia
    hipotensión hipotermia hipotiroidismo hormigueo humillación hundimiento ictus impedimento incendio
    incidente incomunicación incontinencia inconveniente indefensión indigestión infarto infección infestación
    inmunodeficiencia inmunodepresión insolación insolvencia insomnio insuficiencia intoxicación inundación
    isquemia jaqueca laceración laringitis leishmaniosis lepra lesión leucemia leucosis linfoma lipotimia
    lumbago lumbalgia luxación magulladura mal malaria malentendido mareo marginación melanoma meningitis
    menoscabo metástasis microrrotura migraña minusvalía miocarditis miopía miseria molestia moratón mordedura
    mortalidad muerte mutilación naufragio necrosis nefritis neumonía neuralgia neurosis náusea obesidad
    obstáculo osteoporosis ostracismo otitis paludismo pancreatitis papera paranoia paraplejia paro parálisis
    patología peligro penuria percance pericarditis peripecia peritonitis perjuicio perturbación pesadilla
    peste picadura picor pinchazo pobreza precariedad privación problema problemática prostatitis prurigo
    psicosis psoriasis pubalgia pulmonía párkinson pérdida quemadura quiebra rasguño recaída recesión
    resaca resbalón resfriado retraso reuma reumatismo reventón revolcón revés riesgo rinitis rotura rubeola
    ruina salmonelosis sarampión sarcoma sarna saturación secuela segregación sepsis septicemia sequía
    sida siniestralidad siniestro sinusitis sobrecalentamiento sobrecarga sobredosis sobrepeso sofoco
    sordera sufrimiento suspenso sífilis síncope síndrome síntoma tabaquismo taquicardia tardanza tembladera
    tendinitis tendinopatía tetraplejia tifus torcedura tormento tortícolis tosferina toxicodependencia
    toxicomanía traba tragedia traspié trastorno traumatismo trombosis tropezón tuberculosis tétanos urticaria
    varapalo varicela viruela vértigo vómito úlcera
  feeling: admiración afecto afición afán agitación agrado alarma alegría alivio amargura ambición amor
    angustia anhelo ansia ansiedad apatía apego apetencia apetito aprecio aprensión arrepentimiento asombro
    aspiración autocomplacencia autosatisfacción bienestar calma capricho cariño celo claustrofobia comodidad
    compasión complacencia confianza conmoción consternación crispación curiosidad cólera decepción desaliento
    desamor desconcierto desconfianza descontento desencanto desengaño deseo desgana desilusión desinterés
    desolación desprecio desvelo desánimo devoción dicha disgusto dolor emoción enfado enojo entusiasmo
    envidia escepticismo escrúpulo espanto esperanza estupefacción euforia excitación expectación extrañeza
    felicidad frenesí frustración frío furia gana goce gratitud gusto hambre horror humor ilusión impaciencia
    impotencia incomodidad indiferencia indignación inquietud insatisfacción interés intranquilidad lástima
    malestar menosprecio miedo motivación nerviosismo odio optimismo orgasmo orgullo pasión pena perplejidad
    pesar pesimismo placer preferencia premura preocupación prisa pudor pánico rabia rabieta recelo remordimiento
    resentimiento respeto reticencia saciedad satisfacción sed sensación sentimiento serenidad simpatía
    sobresalto soledad solidaridad sorpresa sueño suspicacia susto temor tensión tentación ternura terror
    tranquilidad tristeza vergüenza vivencia xenofobia zozobra ánimo éxtasis
  thought: actitud apreciación autoconciencia autoengaño autorreflexión certeza certidumbre comprensión
    concepción conciencia conclusión conformidad confusión conjetura conocimiento consciencia consenso
    consideración convencimiento convicción creencia criterio decisión desacuerdo desconocimiento designio
    determinación dilema discernimiento disconformidad discrepancia duda elucubración enfoque equívoco
    estrategia expectativa fantasía finalidad hipótesis hábito idea ideal ignorancia imaginación impresión
    incertidumbre incomprensión infravaloración inspiración instinto intención interrogante memoria mentalidad
    meta noción objetivo olvido opinión parecer pensamiento percepción perspectiva plan planteamiento
    política posición postulado postura predisposición prejuicio presunción pretensión previsión propensión
    propósito proyecto razonamiento recuerdo reflexión reinterpretación replanteamiento resolución saber
    sobrevaloración solución sospecha suposición tesis táctica unanimidad vacilación visión voluntad
  power: aptitud autocontrol autodeterminación autogobierno autonomía autoridad autoría capacidad competencia
    compromiso corresponsabilidad culpa deber derecho desafío deuda discrecionalidad dominación dominio
    don escapatoria exclusividad exención facultad gerencia habilidad imposibilidad impunidad incapacidad
    incumbencia independencia inmunidad inviolabilidad jefatura jurisdicción libertad licencia liderato
    liderazgo mandato mando monopolio necesidad obligación ocasión opción oportunidad poder poderío posesión
    posibilidad potencia potencial potencialidad potestad predominio preeminencia prelación prerrogativa
    presidencia primacía prioridad privilegio probabilidad propiedad responsabilidad reto soberanía solvencia
    suerte talento tenencia titularidad ventaja vicepresidencia vocación
  relation: adscripción amistad analogía antagonismo armonía arraigo atracción ausencia beneficio cercanía
    coexistencia cohabitación cohesión coincidencia coito compatibilidad complementariedad complicidad
    concordancia concordia condicionamiento conexión confluencia connivencia connotación consecuencia
    consonancia contacto contradicción contrapeso contraposición contraste convivencia correspondencia
    dependencia desigualdad desproporción diferencia disparidad distinción divergencia eco efecto enemistad
    entendimiento equilibrio familiaridad fidelidad fraternidad igualdad impacto implicación impronta
    incidencia incompatibilidad influencia influjo interacción interconexión interdependencia interferencia
    interrelación lazo maternidad matrimonio militancia nexo noviazgo obediencia papel paralelismo parangón
    paridad paz pertenencia presencia prevalencia proporcionalidad protagonismo provecho proximidad reacción
    relación repercusión representación resonancia resultado semejanza simbiosis sincronía sinergia sintonía
    subordinación sumisión supeditación superioridad unión vecindad vinculación vínculo
  quality: abundancia accesibilidad acierto adaptabilidad adecuación adicionalidad admisibilidad afabilidad
    agilidad agresividad aguante agudeza ahínco altruismo amabilidad ambigüedad amplitud anonimato antigüedad
    arrogancia arrojo atractivo audacia austeridad belleza bondad brevedad cabida calado calidad característica
    carácter cautela celeridad cinismo clandestinidad claridad coherencia competitividad complejidad compostura
    condicionalidad confidencialidad consistencia constancia continuidad conveniencia coraje cortesía
    creatividad credibilidad crudeza crueldad cualidad cualificación culpabilidad debilidad decencia delicadeza
    densidad desidia destreza detenimiento dignidad dinamismo disponibilidad diversidad docilidad durabilidad
    dureza efectividad eficacia eficiencia egoísmo elasticidad elegancia elegibilidad elocuencia empleabilidad
    empuje entereza envergadura equidad esmero especificidad esplendor espontaneidad estabilidad estatura
    exactitud excelencia facilidad fama fertilidad fiabilidad firmeza flaqueza flexibilidad fortaleza
    fragilidad franqueza frecuencia frescura frialdad frivolidad fuerza funcionalidad generosidad genialidad
    gentileza gobernabilidad grandeza gratuidad gravedad hipocresía homogeneidad honestidad honor humildad
    idiosincrasia idoneidad imparcialidad importancia imprecisión inadmisibilidad incoherencia incompetencia
    incongruencia individualidad indulgencia ineficacia ineficiencia inestabilidad inexactitud inexistencia
    ingenio ingenuidad inocencia inseguridad insularidad integridad inteligencia inteligibilidad intensidad
    intolerancia intransigencia irresponsabilidad lealtad legalidad legitimidad lentitud ligereza liquidez
    lucidez madurez magnitud maldad merecimiento mezquindad moderación modernidad modestia movilidad multifuncionalidad
    multiplicidad mérito neutralidad normalidad notoriedad objetividad obligatoriedad obstinación opacidad
    operatividad originalidad osadía paciencia parcialidad particularidad pasividad patriotería peculiaridad
    peligrosidad perfección pericia periodicidad permisividad perseverancia persistencia personalidad
    pertinencia plasticidad pluralidad popularidad precaución precisión prepotencia prestigio probidad
    productividad profesionalidad profundidad prosperidad prudencia puntualidad pureza racionalidad rapidez
    rastreabilidad realismo recato regularidad relevancia rendimiento renombre rentabilidad representatividad
    reputación respetabilidad retroactividad rigidez rigor riqueza robustez rotundidad sabiduría sabor
    salubridad salud seguridad sencillez sensatez sensibilidad seriedad severidad significación significado
    sinceridad singularidad solidez soltura sostenibilidad suavidad subrepresentación talante temperamento
    temple temporalidad tenacidad tesón tino tolerancia tozudez transparencia trascendencia uniformidad
    universalidad urgencia utilidad validez valor valía vehemencia veracidad versatilidad viabilidad vicio
    vigencia virtud visibilidad vitalidad viveza volatilidad vulnerabilidad ímpetu
  text: acta acuarela adjetivo agenda anejo anexo anteproyecto anécdota apartado archivo artículo biografía
    boletín borrador calificativo cancionero canción capítulo carta cartel catálogo certificado cheque
    cláusula comunicado constitución contrato convenio copia copla corpus correo crónica cuento cupón
    código cómic decreto diario dibujo diccionario dictámen directiva directiva-marco directriz documentación
    documento dossier editorial entremés epígrafe esbozo escrito escultura estatuto etiqueta expediente
    factura filme folleto fonograma foto fotografía frase guía historial ilustración informe jazz legislación
    lema letra ley leyenda libro lista listado literatura manifiesto mantra mapa melodía memorando música
    norma normativa nota noticia novela nómina obra ordenanza palabra pasaje pasaporte patente película
    periódico pintura poema poesía portada presupuesto programa programa-marco protocolo página párrafo
    receta recibo regla reglamento repertorio reportaje retrato revista rock rúbrica semanario spot subapartado
    sumario suplemento texto tratado título versión vídeo web álbum ópera
  abstract: abanico acento acervo acicate acontecimiento agravante agricultura alcance aliciente alma
    alternativa ambiente antecedente apariencia arquitectura arte asignatura aspecto asunto automoción
    aviación azar balanza barrera base biodiversidad bloque brecha burocracia cadena capitalismo cargo
    cariz caso casualidad categoría causa ciencia cine circuito circunstancia ciudadanía civilización
    clase clave clima climatología coartada color comitología complemento componente comunismo concepto
    condición conjunción conjunto conservadurismo contenido contexto corolario corriente cosa coyuntura
    cuenta cuestión cultura curva círculo dato demagogia democracia demografía denominador derecha derrotero
    destino detalle dialéctica dictadura dimensión dinámica diplomacia disciplina disposición doctrina
    dogma economía ecosistema eje ejemplo elemento emblema encrucijada enigma enlace entorno escala escena
    esencia esfera especialidad especie espectro espíritu esquema estado estadística estatus estilo estructura
    estándar europeísmo evidencia excepción exceso existencia extremismo faceta factor farsa fascismo
    federalismo fenómeno ficción figura filosofía fin fiscalidad foco forma formato fortuna franquicia
    fuente fundamento fórmula gama generalidad geometría globalidad género hecho historia hito horizonte
    identidad ideología idioma imagen imperativo indicador indicio industria inercia informática infraestructura
    ingeniería instancia institucionalidad internet izquierda jerarquía jurisprudencia justicia laguna
    legado lengua lenguaje liberalismo logística lujo límite línea lógica magia manera maravilla marca
    marco margen materia matriz mecanismo medicina medio medioambiente mente mercado metodología milagro
    mito moda modalidad modelo modo moral motivo muestra método módulo nacionalidad nacionalismo natalidad
    naturaleza nazismo nivel nombre novedad núcleo oficio origen panorama paradigma paradoja parte partenariado
    parámetro paréntesis patrimonio patriotismo pauta perfil periodismo pilar plano plataforma pluralismo
    populismo pormenor porqué precedente principio profesión proteccionismo puesto punto racismo rama
    ramo rango rasero rasgo raza razón raíz realidad recurso red referente reflejo relieve religión requisito
    retórica ritmo ruido rumbo récord régimen sanidad sección secreto sector segmento seguro selectividad
    sentido serie sexo señal siderurgia signo silencio sindicalismo sistema situación socialismo sonido
    subsidiariedad supuesto surrealismo sustento símbolo tecnología telecomunicación telefonía televisión
    tema temática tendencia teoría tipo tipología tono totalitarismo tradición trama trasfondo trazado
    técnica término tópico umbral vacío vanguardia variante variedad verdad vida vigor vista voluntarismo
    voz vía ámbito ética índole óptica
  thing: abdomen abductor abono abrigo aceite acero aditivo aeronave agua agujero aire ala alcohol alfombra
    alimento alud alumbrado amapola ambulancia anchoa animal antena antibiótico aparato arca arena arma
    armamento armario aro artefacto arteria artillería asiento atmósfera auto autobús autocar automóvil
    avalancha ave avioneta avión avutarda azúcar balasto balón bandera banquillo baraja barco barril barro
    basura batería bañera bebida bicicleta billete bisagra boca bolsa bolsillo bolso bomba bombona boquerón
    bote botella brazo bromo bronce buque buque-cisterna burbuja caballo cabeza cabina cable cacao cadmio
    cadáver café caja cajón calor cama camiseta camión capa capitel cara caravana carbono carburante cargamento
    carne carpa carro cartera cartón cascada casco catalizador caña cemento ceniza cera cereal cerveza
    cesta chatarra chocolate chubasco cicatriz cisterna cobre coca cocaína coche cohete cola colección
    columna combustible comida contador contenedor copa corazón corona costilla cristal cromo crudo cruz
    cría cuadro cuchillo cuerpo cámara célula césped cúpula dedo depuradora desagüe desecho diamante dioxina
    disco dispositivo dióxido droga ejemplar electricidad embalaje embarcación energía engranaje envase
    equipamiento escalera escalón escaño escombro escudo espada espalda espejo espina estatua estatuilla
    estela estrella eucalipto extintor fachada faja fauna ferrocarril ficha filtro fisura fleco flor flora
    flota freno friso fruta fruto fuego furgoneta fármaco fémur galleta gallina ganado gas gaseoducto
    gasoducto gasoil gasolina gasóleo gata gen generador genoma germen gramínea granada granito grano
    grasa grúa hacha hachís harina helicóptero heroína herramienta hidrocarburo hierro hilo hoja hombro
    hortaliza huella huevo humedad humo huracán hígado ingrediente instrumento insumo jabalina jamón joya
    juguete lancha lata leche llaga llama llave lluvia lobo lodo luna luz lágrima lámpara madera maleta
    mamífero manga mano manta maqueta maquinaria marcador marea material medalla medicamento mercancía
    mercurio mesa metal microorganismo miel mineral misil mobiliario monitor monumento mosquito motocicleta
    motor muleta muro muslo muñeca máquina móvil nariz navaja nave navío neumático niebla nitrato novillo
    nube nubosidad nuez objeto obús ojo ola oleoducto oliva ordenador oreja oro oveja oído palo pan pancarta
    panel pantalla papeleta paquete parche pared pata patata patera pato pecho pelo pelota perro pescado
    petróleo pez pico pie piedra piel pienso pierna pieza pino pistola placa planta plata plato plomo
    plástico podio pollo polvo postre precipitación prenda presa producto prototipo proyectil puerta pulmón
    punta purín pájaro pértiga radiación radio reactor rebaño reloj residuo roca rodilla rodillo ropa
    rostro rueda saco salsa sangre satélite sello semilla serpiente seísmo silla sol sombra substancia
    surtidor sustancia tabaco tabla tablero tanque tapete tarjeta taxi techo tejado tejido telealarma
    teléfono telón temblor tempestad temporal terremoto tigre tinto tomate tormenta toro traca traje tren
    trofeo tromba tubo uniforme uranio urna vaca valla vara vaso vehículo vela vendaje vendaval ventana
    vidrio viento vino violín virus vitrina whisky yeso árbol
  person: abanderada abogado abuela académico accionariado accionista acreedor activista actor acusado
    adjunto administrador adolescente adulto adversario afectado aficionado afiliado agencia agente agresor
    agricultor agrupación alavés albanokosovar albanés albañil alcalde alcaldesa alemana alemán aliado
    allegado alumnado alumno ama americano amiga amigo analista anciano andaluz arbitro archivero argentino
    armador arquitecto artesano artista artífice arzobispo asalariado aseguradora asesino asesor asesoría
    asilado asistente asociación asociado aspirante astronauta asturiano atacante atleta austríaco automovilista
    autor autora autónomo auxiliar ayudante ayuntamiento banca banco banda bando barcelonista batallón
    bebé becario belga beneficiario bombero bosnio boxeador brasileño británico caballero camarilla campeona
    campesino campeón canadiense canciller candidata candidato cantante cantautor capitalista capitán
    cardenal casta catalán catedrático católico causante centrocampista chica chico chino chipriota ciclista
    científico ciudadana ciudadano civil cliente club coalición colaborador coleccionista colectividad
    colectivo colega colegiado colegial colombiano colono comandante comando combatiente comentarista
    comerciante comisaria comisario comisión comitiva comité compatriota compañera compañero compañía
    competidor compositor comprador comunidad comunista concejal concejala concejo concesionaria conciudadana
    conciudadano conductor conferenciante conglomerado congresista consejera consejero consejería conseller
    consellera conselleria conservador consistorio consorcio constructor consumidor contrabandista contribuyente
    cooperante cooperativa coordinador copresidente coro coronel corporación corredor corresponsal creador
    cristiano croata crítico cuadrilla cubano cuestor culpable cultivador cártel cónyuge dama damnificado
    danés decano defensor delantero delegación delegada delegado delincuente democratacristiano democristiano
    demócrata denunciante departamento deportista desaparecido descubridor desempleado desplazado destinatario
    detenido detractor dibujante dictador diestro dios diplomático diputada diputado directivo director
    directora dirigente discapacitado disidente disminuido distribuidor docente doctor dominicano donante
    dueño duque ecologista economista edil editor educador ejecutivo ejército elector electorado elite
    embajador emigrante emisora empleado emprendedor empresa empresario encargada encargado enemigo enfermo
    ente entidad entrenador enviado equipo ertzaina escolar escritor escritora escultor español especialista
    espectador especulador esposa esposo esprinter estadounidense estamento estudiante etarra etnia eurodiputada
    eurodiputado europeo experta experto exportador expositor extranjero extremista fabricante facción
    falsificador familia familiar fan favorita favorito federación federalista filial finalista firmante
    fiscal fiscalía fisioterapeuta fletador francés fumador funcionaria funcionariado funcionario fundador
    futbolista físico gabinete gallego galés ganadero ganador garante gastrónomo generación genio gente
    gerente gestor gigante gobernación gobernador gobernante gobierno goleador golpista granjero griego
    grupo guardameta guardián guerrilla guerrillero guionista habitante herido hermana hermano hija hijo
    hincha hispanista historiador holandés hombre homosexual homóloga hotelero humanidad humano humorista
    incumplidor independentista indio individuo inductor industrial infractor ingeniero inglés inmigrante
    inmobiliaria inspector instigador institución instructor integrante intelectual interlocutor intermediario
    interventor intérprete inventor inversor investigador invitado isleño israelí italiano jefe joven
    judío juez jueza jugador jugadora junta jurado jurista juventud kosovar ladrón lanzador lector legislador
    lehendakari libanés liberal líder macedonio madre madridista madrileño maestro mafia magistrada magistrado
    magrebí mallorquín mandatario manifestante marido marino marqués matador mediador mercader mexicano
    miembro milicia miliciano militante militar ministerio ministra ministro minoría minusválido muerto
    mujer multinacional musulmán médico músico narcotraficante navarro neerlandés negociador neonazi nieto
    niña niño norteamericano novia novicia novillero novio obispo objetor obrero observador observadora
    ocupante oficial operador operadora operario opositor orador oradora organismo organizador orquesta
    paciente padre paisano palestino paracaidista parado parcelista pareja pariente parlamentario parlamento
    participante partidario pasajero pastelero patrocinador patronal patronato patrono patrulla patrón
    pensionista perdedor periodista persona personaje personal peruano pescador petrolera peña peón piloto
    pintor pirata plantilla población pobre poeta policía político ponente portavoz portero portugués
    predecesor predecesora prelado prensa preparador presbítero president presidenta presidente preso
    prisionero procesado procurador productor productora profesional profesor profesora profesorado promotor
    propietario prostituta protagonista proveedor príncipe pueblo pívot público púgil racista radical
    rebelde recluta rector reformista refugiado regidor rehén reina rejoneador reportero representante
    republicano residente responsable rey riojano rival romano ruso sabio sacerdote secretaria secretario
    secretaría secuestrador seguidor seleccionador senador serbio señor señora señoría silvicultor simpatizante
    sindicalista sindicato sirio socialdemócrata socialista sociedad socio sociólogo soldado solicitante
    sospechoso subalterno subcomisión subdelegada subdelegado subsecretario sucesor suicida sujeto sustituto
    teniente tenista terrorista testigo tibetano titulado titular torero toxicómano trabajador trabajadora
    traficante transportista tribu tribunal tripulación tripulante tropa trío turba turco turista técnico
    universitario usuario valenciano varón vasco vecina vecino vencedor vendedor venezolano veterano viajero
    viandante vicecanciller viceconsejero viceministro vicepresidenta vicepresidente vicerrector vicesecretario
    vigilante visitante viuda vocal voluntario votante víctima yugoslavo árbitro élite ídolo órgano
  place: abismo acera acería acuífero aduana aeropuerto albergue alcaldía aldea almacén aparcamiento apartamento
    archipiélago astillero auditorio aula autopista autovía avenida bar barranco barrio barrizal baño
    biblioteca bodega borde bosque calle callejón calzada camino campo campus canal cancha capital carretera
    carril casa castillo catedral cauce cementerio centro chalé cielo cima circo circunscripción ciudad
    claustro clínica cocina colegio colina colonia comarca comisaría complejo condado continente convento
    costa coto cuartel cuenca cueva cárcel depósito descampado desierto despacho discoteca distrito diócesis
    domicilio dormitorio edificio embajada embalse enclave epicentro ermita escenario escuela espacio
    esquina estación estadio estuario exterior extremo factoría farmacia finca foso franja frontera fábrica
    galería garaje gasolinera glorieta grada granja habitación hacienda hemiciclo hipermercado hogar hospital
    hotel hábitat iglesia imperio infierno inmueble instituto interior intersección invernadero isla juzgado
    laboratorio ladera lado lago litoral local localidad lugar mar mercadillo mezquita mina monasterio
    montaña monte muelle mundo municipio museo nación nordeste noreste noroeste norte observatorio océano
    oeste oficina orilla pabellón paisaje palacio pantano paraje paraíso parcela parque parqué pasillo
    patio patria país península periferia perímetro piscina piso pista planeta plantación playa plaza
    poniente portal pozo prisión provincia puente puerto quirófano recinto refugio regadío región república
    residencia restaurante ribera rincón rosaleda ruta río sala salón secano sede selva senda seno sierra
    sitio solar suburbio sucursal sudeste suelo superficie supermercado sur sureste suroeste taquilla
    teatro templo terminal terreno territorio tienda tierra torre tramo tribuna túnel ubicación universidad
    universo valle ventanilla vestuario villa vivero vivienda viñedo volcán yacimiento zanja zona área
  time: abril actualidad agosto aniversario antelación anterioridad año calendario ciclo cuatrimestre
    decenio diciembre domingo duración década día edad enero era etapa fase febrero fecha final futuro
    hora horario infancia instante intervalo jornada jueves julio junio lapso legislatura lunes madrugada
    martes marzo mayo mañana mediodía mes milenio minuto miércoles momento noche noviembre octubre otoño
    pasado periodo período plazo porvenir posterioridad presente pretemporada primavera quincena quinquenio
    semana semestre septiembre siglo sábado tarde temporada tiempo transcurso trimestre turno verano vez
    viernes víspera vísperas época
  quantity: altitud altura arancel billón bono cantidad caudal centavo centenar centímetro cero cifra
    coste costo cuantía cuarto cuota cupo decena diferencial dinero distancia dividendo divisa doble docena
    dólar dólares ecotasa ecu euro euros fianza fondo grado hectolitro hectárea honorario importe impuesto
    ingreso kilo kilómetro libra litro longitud masa mayoría media metro milla millar millardo millón
    milímetro mitad moneda montante monto montón máximo mínimo número octavo onza par peaje pensión peseta
    pesetas peso pesos plus porcentaje porción precio prima promedio proporción puñado quinto renta resto
    rublo salario saldo stock sueldo suma superávit tamaño tanda tarifa tasa temperatura tercio tonelada
    tonelaje tope total totalidad treintena tributo unidad veintena velocidad volumen yen índice
event_nouns: aburrimiento acreditación adoración alzamiento atrevimiento cacería canto casamiento cobardía
  codicia decadencia declive derribo descalificación desesperación desprendimiento destitución digestión
  discreción distracción diversión embarazo erupción escucha estimulación fusilamiento goleada hospitalidad
  imputación inflamación ingesta inmersión insurrección interrogatorio invención inventiva irritación
  irrupción llanto locución masturbación melancolía molienda murmullo padecimiento patrullaje pereza perforación
  potenciación predicación recolección redención reencuentro reinado relajación reposición resignación
  retransmisión revocación rotación surgimiento susurro timidez titubeo tumor validación veneración abaratamiento
  ablación abordaje acaparamiento adoctrinamiento aflicción agravamiento agravio agrupamiento ahogamiento
  alboroto alineamiento alistamiento alumbramiento aniquilación aplastamiento apuñalamiento autoestima
  avaricia averiguación avistamiento balbuceo brutalidad castración cicatrización clonación codificación
  coerción combustión confinamiento congoja conjura contracción cortejo decapitación deforestación deformación
  derrocamiento desaceleración desasosiego desconexión desdén desembarque desprestigio destilación enfriamiento
  ensañamiento evaporación fecundación fermentación incitación abatimiento abnegación afianzamiento aglomeración
  apadrinamiento apoderamiento arrebato benevolencia cabreo caridad clemencia comezón compenetración confabulación
  deleite demarcación desagrado embriaguez enajenación enamoramiento encanto estupor fanatismo fervor
  gozo hastío histeria indecisión júbilo lujuria pavor rebeldía regocijo repugnancia soberbia sosiego
other_nouns: abuelo tío tía primo sobrino princesa emperador conde enfermero general papa santo actriz
  senado jardín capilla bahía este hielo nieve tela lana cuero carbón sal queso arroz manzana naranja
  limón uva cebolla ajo verdura sopa té gato cerdo cabra insecto ratón león oso hierba diente labio cuello
  hueso cerebro estómago músculo moto computadora teclado bala sofá taza cuchara camisa pantalón vestido
  falda zapato sombrero cuaderno lápiz guitarra piano apellido blog gramo segundo invierno trozo cocinero
  camarero marinero fotógrafo filósofo balcón muralla arroyo trigo maíz
participles: ado ido echo esto ada ida
simple_verbs:
  abrazar: abrazo
  acceder: acceso
  aclarar: aclaración
  aconsejar: consejo
  actuar: actuación
  acusar: acusación
  admirar: admiración
  advertir: advertencia
  afirmar: afirmación
  ajustar: ajuste
  aludir: alusión
  amenazar: amenaza
  analizar: análisis
  anunciar: anuncio
  aparecer: aparición
  aportar: aportación aporte
  apostar: apuesta
  apoyar: apoyo
  aprobar: aprobación
  arriesgar: riesgo
  asesinar: asesinato
  atacar: ataque
  atender: atención
  aumentar: aumento
  autorizar: autorización
  avanzar: avance
  avisar: aviso
  ayudar: ayuda
  bañar: baño
  besar: beso
  bromear: broma
  buscar: búsqueda
  caer: caída
  calcular: cálculo
  cambiar: cambio
  caminar: caminata
  charlar: charla
  comentar: comentario
  comparar: comparación
  comprar: compra
  comprobar: comprobación
  concluir: conclusión
  confesar: confesión
  confiar: confianza
  conocer: conocimiento
  consentir: consentimiento
  consultar: consulta
  contribuir: contribución
  controlar: control
  conversar: conversación
  corregir: corrección
  crecer: crecimiento
  criticar: crítica
  debatir: debate
  debutar: debut
  decidir: decisión
  declarar: declaración
  delinquir: delito
  demostrar: demostración
  denunciar: denuncia
  descansar: descanso
  describir: descripción
  descubrir: descubrimiento
  desear: deseo
  diagnosticar: diagnóstico
  dialogar: diálogo
  dimitir: dimisión
  discutir: discusión
  disparar: disparo
  distinguir: distinción
  donar: donación donativo
  duchar: ducha
  dudar: duda
  durar: duración
  elegir: elección
  elogiar: elogio
  empujar: empujón
  enfatizar: énfasis
  entregar: entrega
  entrevistar: entrevista
  enviar: envío
  esforzar: esfuerzo
  esperar: esperanza
  estimar: estimación
  estudiar: estudio
  evaluar: evaluación
  explicar: explicación
  exponer: exposición
  fotografiar: foto fotografía
  girar: giro
  golpear: golpe
  grabar: grabación
  gritar: grito
  homenajear: homenaje
  indicar: indicación
  influir: influencia
  inspeccionar: inspección
  intentar: intento
  interpretar: interpretación
  intervenir: intervención
  invertir: inversión
  investigar: investigación
  invitar: invitación
  jurar: juramento
  lanzar: lanzamiento
  leer: lectura
  limpiar: limpieza
  llamar: llamada llamado llamamiento
  medir: medición
  mejorar: mejora
  mencionar: mención
  mirar: mirada
  modificar: modificación
  mover: movimiento
  necesitar: necesidad
  negociar: negociación
  objetar: objeción
  observar: observación
  ofrecer: oferta
  opinar: opinión
  ordenar: orden
  pagar: pago
  parar: parada
  participar: participación
  pasear: paseo
  pecar: pecado
  pedir: pedido petición
  pelear: pelea
  perder: pérdida
  plantear: planteamiento
  predecir: predicción
  preferir: preferencia
  preguntar: pregunta
  presentar: presentación
  presionar: presión
  probar: prueba
  progresar: progreso
  prometer: promesa
  proponer: proposición propuesta
  protestar: protesta
  quejar: queja
  reaccionar: reacción
  reclamar: reclamación reclamo
  recomendar: recomendación
  recorrer: recorrido
  referir: referencia
  reflexionar: reflexión
  reformar: reforma
  renunciar: renuncia
  repasar: repaso
  repercutir: repercusión
  reprochar: reproche
  reservar: reserva
  resistir: resistencia
  respaldar: respaldo
  respetar: respeto
  responder: respuesta
  resumir: resumen
  reunir: reunión
  revelar: revelación
  revisar: revisión
  saltar: salto
  solicitar: solicitud
  sospechar: sospecha
  sugerir: sugerencia
  suspirar: suspiro
  temer: temor
  tender: tendencia
  trabajar: trabajo
  traducir: traducción
  transferir: transferencia
  usar: uso
  valorar: valoración
  vender: venta
  vengar: venganza
  viajar: viaje
  visitar: visita
  volar: vuelo
  votar: votación
