# Model-labelled: written from knowledge of the language, without consulting any corpus.
# docs/lexicon.md explains each key.
light_verbs: hacer tener dar tomar realizar sufrir cometer efectuar llevar prestar ejercer mantener recibir
  sentir padecer presentar poner echar practicar experimentar desarrollar desempeñar lanzar adoptar emitir
  formular ofrecer jugar correr pasar guardar rendir librar celebrar ejecutar gozar poseer brindar pegar
  disputar pronunciar impartir perpetrar proceder sostener cursar dictar interponer asumir plantear
usually:
  hacer: aclaración actuación acusación advertencia afirmación ajuste alusión amenaza anuncio análisis
    aparición aportación aporte apuesta ataque autocrítica avance balance broma búsqueda cambio caminata
    campaña comentario comparación compra comprobación concesión confesión consulta contratación contribución
    corrección crítica cálculo debut declaración dejación demostración denuncia descripción descubrimiento
    designación diagnóstico discurso disparo distinción donación donativo ejercicio elección elogio encuesta
    entrega entrevista envío escala esfuerzo especificación estimación estudio evaluación excursión exhibición
    experimento explicación exploración exposición formulación gestión gesto gira grabación guiño hallazgo
    homenaje huelga incursión insinuación inspección intento interpelación interpretación intervención
    inversión investigación invitación jugada juramento labor lectura llamada llamado llamamiento maniobra
    medición mejora mención modificación movimiento mueca objeción observación oferta operación pago parada
    pausa pedido petición planteamiento precisión predicción pregunta presentación previsión progreso
    promesa pronóstico proposición propuesta prueba ratificación reagrupación reclamación recomendación
    reconocimiento recorrido recuento referencia reflexión reforma remontada repaso replanteamiento reproche
    reserva resumen revelación reverencia revisión sacrificio salto seguimiento seña solicitud sugerencia
    suposición tarea trabajo traducción transbordo transferencia trasvase uso valoración viaje visita
  tener: acceso accidente actitud actuación aguante altercado amabilidad ambición aspiración capacidad
    certeza certidumbre charla comportamiento conducta confianza conocimiento consecuencia contacto conversación
    convicción costumbre crecimiento curiosidad cáncer debate deferencia derecho desencuentro deseo dificultad
    discusión disputa dolor duda duración efecto encuentro enfermedad enfrentamiento esperanza expectativa
    experiencia fe fiebre finalidad función habilidad hambre impacto importancia impresión incidencia
    influencia intención interés lesión miedo necesidad objetivo obligación opinión oportunidad paciencia
    papel participación pelea pesadilla posibilidad preferencia prelación presentimiento pretensión probablidad
    problema propósito reacción relación rendimiento repercursión repercusión resonancia respeto responsabilidad
    reunión romance sed sensación sentimiento sospecha sueño temor tendencia ventaja vinculación éxito
  dar: abrazo aclaración alarido apoyo aprobación asentimiento autorización aviso ayuda beneplácito beso
    bofetada brinco cabezazo charla codazo concierto conferencia consejo consentimiento contestación coscorrón
    discurso empujón explicación giro golpe grito indicación instrucción mordisco ojeada opinión orden
    paliza palmada paseo paso patada puñalada puñetazo recital repaso respaldo respuesta retoque salto
    suspiro testimonio tirón vistazo
  tomar: acción baño decisión descanso determinación ducha foto fotografía iniciativa medida precaución
    represalia resolución riesgo siesta venganza
  realizar: acción actividad actuación afirmación ajuste anuncio análisis aparición aportación aporte
    ataque auditoría autopsia balance bombardeo búsqueda cambio campaña censo colaboración comentario
    comparación compra comprobación consulta contribución control coordinación crítica cálculo declaración
    demostración denuncia descripción descubrimiento desplazamiento detención diagnóstico disparo donación
    ejercicio encuesta ensayo entrega entrenamiento entrevista envío esfuerzo estimación estudio evaluación
    examen excavación excursión expedición experimento exploración exposición función gestión gira grabación
    huelga inclusión incursión inspección intento interpretación intervención inversión investigación
    labor lanzamiento lectura limpieza llamada llamamiento manifestación maniobra mantenimiento medición
    mejora modificación movimiento observación oferta operación pago parada pedido petición pregunta presentación
    prestación propaganda propuesta prorrateo protesta prueba práctica recomendación recorrido recuento
    reestructuración reflexión reforma registro reparación reserva reunión revisión salto seguimiento
    selección solicitud sondeo sorteo subida tarea tocamiento trabajo transacción transferencia trasplante
    trasvase tratamiento travesía trámite valoración venta verificación viaje visita votación vuelo
  sufrir: abuso accidente acoso agresión alteración ataque atentado avería cambio caída coinfección congelamiento
    conmoción contusión crisis daño de+depresión de+dolor de+enfermedad de+trastorno derrame derrota descenso
    desmayo deterioro discriminación esguince fluctuación fractura golpe hemorragia herida incidente incomodidad
    infarto lesión maltrato modificación patología percance persecución pérdida quemadura recaída retraso
    retroceso revés robo rotura sordera transformación traumatismo violación
  cometer: abuso acto adulterio agresión asesinato atentado atrocidad crimen delito despropósito equivocación
    error estafa fallo falta fraude genocidio homicidio hurto imprudencia infracción injusticia irregularidad
    pecado robo suicidio traición violación
  efectuar: advertencia análisis ataque balance cambio canje compra comprobación consulta control cálculo
    declaración detención disparo entrega estudio evaluación inspección inversión lanzamiento llamada
    maniobra medición misión modificación movimiento operación pago promesa prueba rebaja recorrido reflexión
    registro reparación revisión rompimiento seguimiento tocamiento transferencia viaje visita
  prestar: apoyo asistencia atención auxilio ayuda colaboración declaración juramento servicio
  ejercer: actividad control función influencia presión
  mantener: charla conversación discusión diálogo encuentro enfrentamiento entrevista negociación relación
    reunión
  sentir: admiración amor atracción curiosidad deseo dolor envidia interés lástima miedo necesidad respeto
    simpatía temor vergüenza
  padecer: de+cáncer de+dolor de+enfermedad de+trastorno
  presentar: denuncia dimisión queja querella renuncia
  echar: mirada ojeada siesta vistazo
  experimentar: aceleración aumento cambio crecimiento descenso incremento satisfacción subida sufrimiento
    transformación
  desarrollar: actividad labor
  desempeñar: función labor papel rol tarea
  lanzar: acusación advertencia ataque crítica
  adoptar: decisión medida
  formular: acusación pregunta
  jugar: papel rol
  correr: peligro riesgo
  rendir: culto homenaje tributo
  librar: batalla combate
  pegar: golpe grito paliza patada salto
  pronunciar: discurso
  perpetrar: acto ataque atentado crimen violación
  sostener: conversación reunión
  propinar: golpe paliza patada puñetazo
  asestar: golpe puñalada
  oponer: resistencia
  guardar: relación
  recibir: apoyo ayuda consuelo masaje tratamiento
  sacar: conclusión foto
  gastar: broma
  brindar: apoyo ayuda
  corrar: riesgo
  prestir: apoyo atención
  desempeñe: papel
pairs:
  hacer: abdominal acción acercamiento acopio acoso acotación actividad actualización acuerdo adaptación
    alarde alegación alegato alianza anotación apelación aplicación apología apreciación aproximación
    apunte arreglo ascensión aterrizaje auditoría autopsia ayuno boceto boicot bosquejo boxeo brindis
    burla canalización caracterización caricia carrera censo cesión chantaje chequeo chiste cirugía clasificación
    cobro colaboración colecta combinación composición comunicación conciliación confidencia conjetura
    constatación construcción conteo control conversión convocatoria cooperación coordinación copia cruzada
    cumplido cura curso deducción defensa definición degustación deporte depósito desarrollo descanso
    descarga descuento desembolso desguace desplazamiento despliegue devolución dibujo dieta diferenciación
    digresión diseño distribución división diálogo eliminación elucubración encargo ensayo entrada entrenamiento
    enumeración esbozo escapada escrutinio especulación estiramiento evocación examen excavación excepción
    exhortación expedición extensión extracción faena favor fiesta filibusterismo flexión foto fotografía
    función gasto generalización giro guardia guerra imitación incisión indagación indicación informe
    ingreso inscripción instalación instauración introducción inventario lanzamiento lavado limpieza liquidación
    locura manifestación masaje matización meditación mezcla montaje mudanza narración negociación negocio
    obra ofrecimiento ofrenda oposición oración ostentación pacto papel parodia participación pase paseo
    penitencia peregrinación pesquisa pirueta plan planificación plegaria presión presupuesto pretemporada
    promoción propaganda protesta proyección proyecto práctica préstamo publicidad puntualización radiografía
    rastreo razonamiento rebaja recopilación recorte recreación rectificación redacción redada regalo
    registro relato remodelación renuncia reparación reparto reportaje representación requerimiento reseña
    respuesta restauración retoque retrato reunión ridículo ronda ruego ruta régimen salida screaning
    selección señal siesta simulación simulacro sondeo sorteo subida sustitución síntesis súplica tasación
    terapia test tiro tontería toreo trampa transacción transformación transición traslado trasplante
    tratamiento trato travesura travesía trayecto trámite turismo variación venta verificación versión
    vigilancia votación voto vuelo
  tener: aborto aceptación acierto acogida actividad adicción admiración afecto afición afinidad agilidad
    alcance alergia alucinación amistad amor anhelo ansiedad antipatía apego apetito aplicación apoyo
    aprecio aprensión aptitud argumento arraigo ataque atracción atribución audiencia aumento autonomía
    autoridad autorización aventura aversión ayuda beneficio calor cansancio carencia cariño carrera caída
    celebración celo cita coincidencia compasión competencia complejidad comprensión compromiso comunicación
    concepción conciencia condición conexión conflicto consistencia constancia contratiempo contribución
    controversia convencimiento coraje coste costo creencia crisis cualidad cualificación cuidado culpa
    custodia deber debilidad dedicación defecto deficiencia demanda dependencia depresión derrame derrota
    desacuerdo desafío desarrollo descenso desconfianza destreza desventaja detalle deuda devoción diabetes
    diarrea diferencia difusión discapacidad discrepancia disponibilidad dolencia dominio don déficit
    educación eficacia empatía entrevista envidia error escrúpulo especificidad estabilidad estrategia
    estrés evolución exclusividad exigencia facilidad facultad fallo falta fama fantasía fijación flexibilidad
    fobia formación fortuna fracaso fractura frío fuerza funcionamiento fundamento gana ganancia gasto
    gesto gravedad gripe gusto herida honor horror hábito idea idoneidad ilusión imaginación implicación
    impulso incentivo inclinación inconsistencia inconveniente incremento independencia infancia infarto
    infección iniciativa inmunidad inquietud inteligencia interacción intervención intuición jurisdicción
    labor lealtad legitimación legitimidad libertad limitación logro lástima mando manía mareo memoria
    meta misión molestia motivación motivo mérito noción náusea obediencia obsesión ocasión ocurrencia
    odio opción oportunidad- orgasmo originalidad parecido particularidad parto pasión peculiaridad pena
    pensamiento percance percepción permiso perplejidad pervivencia piedad placer plan planteamiento poder
    poderío popularidad posición postura potencial potestad precaución predilección predisposición pregunta
    prejuicio premonición preocupación preparación presencia prestigio prioridad prisa privilegio probabilidad
    problemática propensión propuesta protagonismo proyecto prudencia pánico pérdida quebranto queja recaída
    recelo recibimiento reconocimiento recuerdo reducción reivindicación relevancia relieve remordimiento
    rencor reparo representatividad repunte reputación resistencia respaldo respuesta resultado retraso
    riesgo rivalidad roce salud satisfacción seguimiento seguridad semejanza sensibilidad sexo significación
    significado similitud simpatía sinergia soberanía suerte sugerencia superávit síntoma talento tarea
    terror tolerancia tos trascendencia trastorno trato trayectoria tropiezo tutela urgencia uso utilidad
    vacación valentía validez valor vergüenza vicio victoria vigencia virtud visión vivencia vocación
    voluntad vértigo vínculo
  dar: acogida advertencia aplauso aporte apretón arañazo argumento asistencia atención azote banquete
    batalla baño bendición bienvenida bocado bostezo calada cambio caminata caza chapuzón chillido cita
    clase cobertura combate comentario coz cumplimiento curso declaración definición demostración descripción
    diagnóstico dictamen ducha enhorabuena entrevista escarmiento espectáculo estimación estirón estocada
    excusa exhibición fiesta frenazo garantía gemido gracia hachazo homenaje impulso información interpretación
    justificación latigazo lección lectura mandato manotazo martillazo masaje mensaje misa muestra orientación
    ovación parecer pase pellizco permiso pisotón portazo promesa protección puntapié pésame recepción
    recomendación resoplido respiro rodeo réplica saludo seguimiento sentencia sermón servicio señal silbido
    solución sorbo toque trago traspié tratamiento trato tropezón uso veredicto versión voltereta voto
    vuelco vuelta zancada órden
  tomar: actitud acuerdo apunte clase compromiso curso declaración disposición elección interés juramento
    lección medición molestia nota opción pausa posición postura previsión respiro responsabilidad vacación
  realizar: acrobacia acto actualización adaptación adquisición advertencia alegación ampliación anotación
    aplicación apoyo apuesta ascensión asignación aterrizaje biopsia captura cata ceremonia chequeo cirugía
    clasificación cobro comparecencia concierto concurso conferencia consideración construcción conteo
    conversión convocatoria copia corrección cura curso debate depósito descarga descenso desembolso despliegue
    devolución diseño distribución doctorado elección emisión encuentro escala exhibición experiencia
    extracción filmación fotografía gasto gesto giro hazaña homenaje identificación incisión indagación
    informe ingreso iniciativa inscripción instalación intercambio inventario juego jugada manipulación
    marcha mención misión montaje muestreo negociación obra ofrenda pase paseo peregrinación planificación
    política predicción previsión producción promesa promoción proyección proyecto rastreo reconocimiento
    reconstrucción recopilación recorte redada remodelación reparto repaso reportaje representación rescate
    restauración resumen revolución ritual sacrificio salida servicio simulación simulacro sustitución
    test tiro traducción transformación transmisión traslado trayecto vigilancia
  sufrir: aborto alucinación amenaza amputación aneurisma apagón arresto asalto asedio atraco atropello
    aumento bajada bloqueo bombardeo castigo censura choque colapso complicación condena convulsión corte
    de+amnesia de+ansiedad de+artritis de+cáncer de+demencia de+diabetes de+epilepsia de+esquizofrenia
    de+estrés de+hipertensión de+migraña de+obesidad de+problema de+vértigo decepción deficiencia degradación
    demora desengaño desgarro desgaste desperfecto destrucción devaluación disminución distensión embolia
    emboscada engaño escasez estafa evolución exilio expulsión fallo fracaso guerra hambre humillación
    ictus impacto incendio incremento infección interrupción intoxicación inundación invasión luxación
    mareo marginación merma molestia mutación mutilación naufragio opresión paro parálisis penuria perjuicio
    presión privación proceso quebranto rechazo recorte reducción reestructuración reforma remodelación
    represión saqueo screening secuela secuestro sobredosis temor tirón torcedura tortura traición trauma
    variación vejación violencia
  cometer: acierto atraco barbaridad desliz exceso fechoría ilegalidad locura masacre negligencia penalti
    perjurio plagio sacrilegio secuestro torpeza
  efectuar: ajuste aportación aterrizaje búsqueda cobro comparación corrección depósito descarga devolución
    donación estimación examen gasto ingreso investigación liquidación nombramiento observación parada
    pedido recuento reforma reparto reserva salida solicitud torneo trabajo traslado valoración venta
    verificación votación vuelo
  llevar: acción actuación administración ampliación aprovechamiento apuntalamiento boicot cambio campaña
    comunitarización contabilidad control coordinación deliberación dieta dirección esfuerzo existencia
    expedición fiscalización gestión iniciativa investigación labor mando mejora negociación nombramiento
    ofensiva operación política preparativo privatización promoción reconstrucción reducción referéndum
    reforma registro relación reorganización retraso revisión ritmo seguimiento tarea trabajo trasplante
    ventaja vida
  prestar: asesoramiento conformidad consejo consentimiento cooperación cuidado protección respaldo socorro
    testimonio
  ejercer: acción acusación atracción autoridad bloqueo competencia defensa derecho docencia dominio efecto
    facultad fascinación fuerza labor liderazgo mandato mando moderación oposición papel poder presidencia
    profesión prostitución protección represión responsabilidad soberanía sufragio supervisión tutela
    vigilancia violencia voto
  mantener: actitud amistad colaboración combate comunicación conflicto correspondencia debate disputa
    divergencia enemistad expectativa lucha polémica posicionamiento postura pugna rivalidad romance tiroteo
    vínculo
  recibir: acogida advertencia amenaza aplauso aportación aprobación asesoramiento asistencia ataque atención
    autorización bautismo bendición castigo clase colaboración consejo contribución crítica cuidado denuncia
    disparo distinción educación elogio entrenamiento felicitación financiación formación golpe gratificación
    herida homenaje impacto influencia instrucción insulto investidura invitación lección llamada mandato
    oferta orden ovación pago paliza permiso propuesta protección queja reconocimiento respaldo respuesta
    sanción trato valoración visita
  sentir: afecto alegría alivio angustia ansiedad asco calor cariño celo compasión culpa desprecio emoción
    excitación fascinación felicidad frustración frío gratitud hambre impotencia inclinación ira molestia
    nostalgia odio orgullo pasión pena placer predilección preocupación pánico rabia rechazo remordimiento
    satisfacción sed tristeza
  padecer: crisis de+alergia de+amnesia de+anemia de+ansiedad de+artritis de+asma de+demencia de+depresión
    de+desnutrición de+diabetes de+epilepsia de+esquizofrenia de+estrés de+hipertensión de+insomnio de+migraña
    de+obesidad de+problema de+vértigo discapacidad dolencia escasez hambre infección insuficiencia lesión
    persecución retraso síndrome tragedia violación
  presentar: acusación alegación apelación candidatura complejidad contradicción defecto deficiencia demanda
    desequilibrio diferencia dificultad disculpa enmienda fractura herida lesión moción objeción oferta
    particularidad petición problema proposición propuesta protesta reclamación recurso resistencia similitud
    solicitud síntoma traumatismo variación vicio
  poner: atención castigo confianza cuidado demanda denuncia empeño esfuerzo esperanza excusa interés
    inyección multa objeción queja reparo resistencia énfasis
  echar: bronca cabezada carrera maldición meada partida polvo sueño trago vuelta
  practicar: aborto actividad anotación análisis autopsia caza cirugía deporte detención diligencia ejercicio
    incisión intervención meditación mendicidad natación operación pesca prueba reconocimiento registro
    sexo tortura violencia
  experimentar: auge avance bajada caída desarrollo dificultad dolor emoción evolución expansión extensión
    mejora mejoría placer pérdida recuperación reducción retroceso sensación variación
  desarrollar: acción campaña carrera esfuerzo estudio función investigación lucha tarea trabajo visita
  desempeñar: actividad cargo cometido gestión misión responsabilidad trabajo
  lanzar: amenaza aviso contraataque desafío disparo golpe grito insulto invitación llamamiento mensaje
    mirada ofensiva oferta pregunta propuesta represalia reto suspiro
  adoptar: actitud acuerdo comportamiento compromiso conducta determinación disposición enfoque iniciativa
    posición postura precaución resolución
  emitir: advertencia comunicado declaración dictamen fallo gemido grito juicio opinión orden recomendación
    sentencia valoración veredicto voto
  formular: alegación consulta crítica declaración denuncia deseo encargo hipótesis objeción observación
    opinión petición propuesta queja reclamación recomendación reserva solicitud
  ofrecer: aclaración actuación apoyo asesoramiento asistencia ayuda charla concierto condolencia conferencia
    declaración descripción disculpa discurso entrevista explicación garantía homenaje orientación protección
    recital resistencia respuesta rueda servicio
  jugar: encuentro partida partido
  correr: aventura carrera
  pasar: calor control enfermedad examen frío hambre inspección miedo necesidad penuria por+apuro por+cambio
    por+crisis por+depresión por+dificultad por+experiencia por+problema por+prueba por+revisión por+transformación
    reconocimiento sed vacación vergüenza
  guardar: ayuno cariño fidelidad luto parecido recuerdo rencor reposo respeto semejanza silencio similitud
  rendir: admiración declaración examen honor informe pleitesía testimonio visita
  librar: duelo guerra lucha pelea
  celebrar: asamblea audiencia boda ceremonia consulta contrato debate diálogo elección encuentro foro
    intercambio juicio matrimonio misa pleno referéndum reunión sesión votación
  ejecutar: acción acto ataque golpe lanzamiento maniobra misión movimiento obra operación salto secuestro
    tarea trabajo
  gozar: consenso de+aceptación de+apoyo de+autonomía de+autoridad de+confianza de+derecho de+estima de+fama
    de+impunidad de+inmunidad de+libertad de+popularidad de+prestigio de+privilegio de+protección de+reconocimiento
    de+reputación de+respeto de+salud de+simpatía de+éxito igualdad prioridad visibilidad
  poseer: autoridad capacidad conocimiento derecho experiencia habilidad influencia poder talento valor
  brindar: asesoramiento asistencia atención homenaje información ovación protección respaldo servicio
  pegar: bofetada empujón estirón puñetazo tiro vistazo
  disputar: carrera combate encuentro partido prueba
  pronunciar: conferencia juramento sentencia sermón veredicto
  impartir: bendición charla clase conferencia curso docencia enseñanza formación instrucción lección
    orden
  perpetrar: asesinato atraco delito golpe masacre matanza robo
  proceder: a+análisis a+apertura a+aprobación a+arresto a+búsqueda a+cierre a+compra a+comprobación a+demolición
    a+desalojo a+destrucción a+detención a+devolución a+ejecución a+elección a+eliminación a+entrega a+evacuación
    a+evaluación a+examen a+expulsión a+extracción a+firma a+identificación a+inspección a+instalación
    a+lectura a+limpieza a+liquidación a+modificación a+nombramiento a+pago a+recuento a+reforma a+registro
    a+reparación a+reparto a+retirada a+revisión a+selección a+sustitución a+venta a+verificación a+votación
  sostener: combate discusión diálogo encuentro enfrentamiento entrevista lucha relación
  cursar: estudio invitación orden petición solicitud visita
  dictar: clase conferencia curso fallo orden resolución sentencia
  interponer: apelación demanda denuncia queja querella reclamación recurso
  asumir: actitud compromiso postura responsabilidad riesgo
  plantear: duda hipótesis objeción pregunta propuesta
  propinar: bofetada cabezazo codazo empujón
  asestar: cuchillada
  oponer: objeción
  cumplir: con+función con+misión con+papel con+tarea condena pena
  registrar: aumento avance caída crecimiento descenso incremento pérdida subida
  profesar: admiración amor cariño devoción fe respeto
  albergar: ambición duda esperanza rencor sospecha temor
  soltar: bofetada carcajada grito risa suspiro
  conceder: apoyo aprobación atención autorización ayuda entrevista perdón permiso
  sacar: copia fotografía
  vivir: aventura crisis experiencia romance vida
  incurrir: en+abuso en+contradicción en+delito en+desacato en+error en+exceso en+falta en+fraude en+gasto
    en+incumplimiento en+infracción en+irregularidad en+negligencia en+pérdida en+responsabilidad
  dirigir: crítica mirada pregunta saludo
  surtir: efecto
  trazar: plan
  proferir: amenaza grito insulto
  dispensar: acogida atención trato
  disfrutar: de+autonomía de+derecho de+descanso de+libertad de+oportunidad de+permiso de+popularidad
    de+privilegio de+protección de+salud de+vacación de+ventaja de+éxito preferencia
  adolecer: de+carencia de+defecto de+deficiencia de+falta de+problema
  contar: con+acceso con+apoyo con+aprobación con+autorización con+ayuda con+capacidad con+consentimiento
    con+experiencia con+permiso con+protección con+respaldo con+ventaja
  disponer: de+acceso de+autonomía de+autorización de+capacidad de+conocimiento de+libertad de+oportunidad
    de+permiso de+poder
  ir: de+acampada de+caza de+compra de+excursión de+fiesta de+gira de+paseo de+pesca de+vacación de+viaje
    de+visita en+peregrinación
  salir: de+caza de+compra de+excursión de+fiesta de+gira de+paseo de+vacación de+viaje
  atravesar: por+crisis por+dificultad por+problema
  someter: a+chequeo a+cirugía a+intervención a+operación a+quimioterapia a+terapia a+trasplante a+tratamiento
  enzarzar: en+debate en+discusión en+disputa en+pelea
  andar: con+cautela con+cuidado con+prisa
  abrigar: duda
  revestir: importancia
  desplegar: esfuerzo
  acometer: estudio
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
  tener: acción acuerdo adaptación adiestramiento alegría amplitud antecedente antigüedad aparición aportación
    aprobación ascendencia asesoramiento asma atractivo autoría avance avería baja cambio campaña cautela
    cercanía choque circulación claridad cobertura colaboración cometido comienzo comparación compatibilidad
    competición competitividad complejo complicación complicidad concepto conclusión condena conferencia
    consejo consulta consumo continuidad contradicción convivencia correlación correspondencia credibilidad
    criterio cuestión debut decepción decisión declaración defensa desempeño desenlace desgracia desprecio
    destino determinación dimensión disgusto distribución diversidad diálogo dominación duelo efectividad
    eficiencia ejecución elección embarazo empeño enfoque entusiasmo equilibrio esfuerzo especialidad
    estatura evaluación evidencia examen exposición expresión fidelidad fortaleza frecuencia garantía
    hegemonía hemorragia huelga humildad igualdad impedimento incertidumbre incidente indicio ingreso
    inicio insomnio inspección inspiración integración intensidad interpretación inundación investigación
    jubilación liderazgo límite lógica malestar mandato mejora mejoría modificación monopolio movilidad
    movimiento nostalgia objeción oferta orden orgullo orientación origen parentesco paro patología paz
    peligro perdón perspectiva política potencia precisión presión prestación previsión procedimiento
    proceso profundidad progresión progreso promesa promoción proposición protección proyección prueba
    práctica rabia recepción rechazo recomendación recuperación reforma refuerzo regulación rentabilidad
    representación resentimiento reserva reto retroceso revelación rol récord secuela sesión situación
    solicitud solución sorpresa subida superioridad susto síndrome tensión tentación tranquilidad tratamiento
    trauma triunfo unanimidad utilización variación velocidad viaje visibilidad vómito
  dar: absolución achuchón ajuste amparo aportación asesoramiento auxilio aval bajón balonazo bandazo
    cabezada cachetada calificación carcajada chupada confirmación contribución convocatoria criterio
    crítica cuchillada culto descanso difusión directriz disculpa disparo educación enfoque enseñanza
    entrenamiento experiencia expresión formación gracias informe lametón limosna mantenimiento mirada
    mitin mordida muerte negativa negociación pelotazo pincelada pinchazo pisada plantón pregón presentación
    privilegio protesta prueba punzada realce reconocimiento reflexión relevancia relieve reprimenda respeto
    resumen rodillazo sacudida sanción seminario sepultura soporte taller tiro traslado valoración viraje
    visita volantazo zarpazo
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
    discurso duelo esfuerzo guerra idilio intercambio intransigencia litigio noviazgo opinión pelea política
    posición presencia propósito pulso sesión tendencia trato veto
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
  guardar: distancia proporción reserva
  sostener: batalla debate disputa guerra negociación opinión
  dedicar: atención elogio esfuerzo homenaje mirada sonrisa
  seguir: curso evolución tratamiento
  tributar: homenaje
  esbozar: sonrisa
  infligir: daño derrota
  aplicar: sanción tratamiento
  conceder: crédito indemnización preferencia reparación voto
  plantear: batalla cuestión denuncia exigencia interrogante moción pleito ruego
  cumplir: labor sanción
  adoptar: acto estrategia gesto opinión orientación política
  pasar: calvario susto
  proceder: armonización congelación fijación liberalización publicación rescate supresión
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
  protagonizar: acto
  desplegar: efecto
  ocupar: cargo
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
  llamar/llamo: atención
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
  action: abandono abastecimiento abolición abstención acatamiento acceso acción acompañamiento acondicionamiento
    actividad acto actuación acuicultura adhesión adición adjudicación administración admisión adopción
    afiliación ajuste alimentación alineación almacenamiento animación anulación apertura aplazamiento
    aplicación aprovechamiento apuntalamiento argucia arreglo arresto articulación asentamiento asignación
    asunción atletismo aventura baloncesto balonmano boxeo béisbol campaña canalización candidatura captura
    castigo caza cese cierre clasificación clausura codecisión colocación combinación comercialización
    cometido comportamiento composición concreción condena conducta confección configuración conjugación
    consecución construcción contabilidad contención contratación control convalidación convocación coordinación
    corrección corte cosecha costumbre creación cultivo cumplimiento debut dedicación dejación delimitación
    deporte depuración derogación desalojo desarme descabello descanso desguace designación desmantelamiento
    despido despliegue detención dieta difusión diligencia dimisión dirección diseño disolución dispensación
    distribución divulgación edición edificación ejecución ejercicio elaboración eliminación emisión empeño
    emplazamiento empleo encarcelamiento encargo enfermería entrega episodio erradicación escalonamiento
    esfuerzo espera establecimiento estancia estocada estructuración etiquetado evacuación evasión exhibición
    experiencia explotación expulsión extradición fabricación faena fijación filtración finalización firma
    fomento funcionamiento función fundación futbol fútbol ganadería gestión gol grabación guardia hockey
    homologación iluminación implantación imposición impulso inactividad incineración inclusión incorporación
    inhabilitación iniciación iniciativa inscripción inserción instalación instauración intento intentona
    interrupción intervención introducción jubilación labor lactancia lanzamiento lectura legitimación
    levantamiento liberación limpieza liquidación logro magisterio manejo maniobra manipulación mantenimiento
    maquillaje materialización matrícula medida mezcla misión monocultivo montaje moratoria muletazo multa
    natación nombramiento nominación observancia obtención ocupación omisión operación ordenación ordenamiento
    organización papeleo participación parto pase pausa penalización penalti permanencia pernoctación
    pesca planeamiento planificación prejubilación preparación preparativo presentación prevención proceder
    procedimiento procesamiento proceso producción programación promoción promulgación prosecución prostitución
    provisión proyección práctica publicación puesta ratificación readmisión reajuste realización realojo
    reanudación reapertura recepción reciclado reciclaje reclutamiento recogida reconstitución recopilación
    redacción redistribución reforestación registro reglamentación regulación regularización reinicio
    relanzamiento relevo remate remisión remontada rendición renuncia reparación reparto repetición reproducción
    rescisión reserva respiración respiro restablecimiento restauración restitución retención retirada
    retiro reutilización riego rutina sacrificio sanción saneamiento saque segmentación selección servicio
    señalización silvicultura sometimiento subdivisión substitución subterfugio suceso sufragio suministro
    supervisión supervivencia supresión suspensión sustitución tarea tarificación tenis tentativa tipificación
    titulación toma toreo trabajo traducción tramitación transmisión transporte transposición trasvase
    trámite turismo uso utilización vacación vertido volea voleibol voto yuxtaposición zonación
  motion: acercamiento afluencia alejamiento aplauso aproximación baile bajada carrera caída circulación
    conducción cruce danza deriva desbandada despegue desplazamiento desvío embarque emigración entrada
    envío escapada escape esprint excursión exhalación expedición flujo fuga gesto gira giro huida ida
    inmigración llegada marcha migración mirada movimiento ovación parada paseo paso penetración recorrido
    regreso repliegue retorno salida salto saludo tirón tocamiento toque transbordo traslado trayecto
    trayectoria tráfico tránsito viaje visita vistazo vuelo vuelta éxodo
  speech: absolución aceptación aclaración acogida acusación advertencia afirmación agradecimiento alabanza
    alegación alegato alerta alusión amonestación anotación anuncio apelación aprobación apuesta argumentación
    argumento atribución augurio autorización aviso beneplácito bienvenida calificación censura certificación
    charla comentario comunicación condolencia confirmación consejo consentimiento constatación consulta
    contestación conversación convocatoria crítica declaración definición demanda demostración denegación
    denominación denuncia descripción despedida dictamen disculpa discurso elogio enhorabuena enmienda
    enumeración enunciación especificación exclamación excusa exhortación exigencia explicación exposición
    expresión felicitación formulación garantía grito habla hincapié indicación información insistencia
    instrucción insulto invitación ironía justificación llamada llamamiento mención mensaje mentira moción
    narración negación negativa notificación objeción observación oferta orden pedido permiso petición
    ponencia pregunta prescripción pretexto proclamación prohibición promesa pronunciamiento pronóstico
    propaganda proposición propuesta protesta publicidad puntualización queja querella rechazo reclamación
    reclamo recomendación reconocimiento recordatorio rectificación referencia reformulación reivindicación
    relato reparo repulsa requerimiento respuesta resumen revelación ruego rumor sentencia solicitud sugerencia
    síntesis testimonio ultimátum veredicto veto énfasis
  study: análisis aprendizaje auditoría balance busca búsqueda censo comparación comprobación cálculo
    cómputo detección diagnóstico encuesta ensayo esclarecimiento escrutinio estimación estudio evaluación
    examen experimento fiscalización hallazgo identificación inspección interpretación inventario investigación
    localización medición muestreo ponderación prueba recuento reevaluación repaso revisión seguimiento
    simulacro sondeo valoración verificación vigilancia
  meeting: acuerdo alianza almuerzo amistoso asamblea audición audiencia boda campeonato celebración ceremonia
    certamen cita coloquio comicio comparecencia competición concertación concierto conciliación concurso
    conferencia congreso convención corrida cumbre cursillo curso debate deliberación desempate desfile
    discusión diálogo elección eliminatoria encierro encuentro enjuiciamiento entrenamiento entrevista
    espectáculo estreno evento feria festejo festival festividad fiesta foro funeral gala homenaje huelga
    inauguración investidura juego juicio licitación manifestación misa movilización negociación novillada
    olimpiada pacto partidillo partido pleno preacuerdo recital reconciliación reelección referendo referéndum
    regata renegociación reunión ronda semifinal seminario sesión sorteo subasta taller torneo tregua
    votación
  conflict: acoso agresión altercado amenaza asalto asonada ataque atentado batalla bloqueo boicot bombardeo
    choque combate conflicto confrontación contencioso contienda contraataque contragolpe controversia
    discordia disidencia disparo disputa disturbio duelo embargo enfrentamiento exterminio fricción golpe
    guerra hostigamiento hostilidad injerencia intimidación invasión litigio lucha obstrucción ofensiva
    oposición opresión paliza pelea persecución pleito polémica presión provocación reconquista represalia
    represión resistencia revancha revolución revuelta secesión sublevación tiranía tiro violencia
  offence: abuso apropiación asesinato atraco barbarie blanqueo clientelismo contrabando corrupción crimen
    criminalidad delincuencia delito desafuero desconsideración desperdicio despilfarro discriminación
    dumping engaño equivocación error estafa extorsión fallo falsificación falta fraude genocidio holocausto
    homicidio hurto ilegalidad imprudencia incumplimiento infracción injusticia irregularidad malversación
    narcotráfico negligencia nepotismo pecado robo saqueo secuestro suicidio sustracción terrorismo tortura
    traición trampa violación
  care: alfabetización alojamiento amparo aportación aporte apoyo arbitraje asesoramiento asilo asistencia
    atención auspicio aval ayuda capacitación cirugía cobertura colaboración concienciación conservación
    consuelo contribución cooperación cuidado cura defensa docencia educación enseñanza escolarización
    estímulo favor formación higiene incentivo lección masaje mediación orientación patrocinio preservación
    protección reanimación refuerzo rehabilitación remedio rescate respaldo salvaguardia salvamento sensibilización
    socorro transfusión trasplante tratamiento trato tutela
  transaction: adelanto adquisición ahorro alquiler amortización anticipo beca bonificación canje capitalización
    cesión cobro cofinanciación comercio compensación compra concesión consumo contrapartida cotización
    crédito descuento desembolso devolución donación dotación especulación exportación facturación fichaje
    financiación financiamiento galardón ganancia gasto gratificación herencia importación indemnización
    intercambio inversión lucro microcrédito negocio pago premio prestación préstamo reaseguro rebaja
    recaudación regalo remuneración subsidio subvención transacción transferencia traspaso tributación
    venta
  change: absorción aceleración actualización acumulación adaptación advenimiento agilización alteración
    alza ampliación aparición armonización ascenso atenuación aumento avance banalización boom brote cambio
    centralización comienzo comunitarización concentración congelación consolidación continuación convergencia
    conversión crecimiento culminación debilitamiento degradación democratización depreciación desaparición
    desarrollo descenso descentralización descomposición desenlace desertización desestabilización desintegración
    deslocalización desplome desregulación desviación deterioración deterioro devaluación diferenciación
    disgregación disminución dispersión distanciamiento distensión diversificación división eclosión elevación
    empate empeoramiento encarecimiento endurecimiento enriquecimiento envejecimiento equiparación erosión
    escalada especialización estabilización estallido evolución expansión expiración extensión extinción
    flexibilización fortalecimiento fragmentación fusión gestación globalización incremento inflación
    inflexión inicio innovación integración intensificación liberalización limitación mejora modernización
    modificación multiplicación mundialización nacimiento normalización optimización paralización perfeccionamiento
    preadhesión privatización profundización progreso proliferación prolongación propagación prórroga
    racionalización radicalización reactivación reconstrucción reconversión recorte recrudecimiento recuperación
    reducción reestructuración reforma reforzamiento regeneración regionalización regresión reintegración
    renacionalización renovación reorganización repunte restricción retroceso reunificación revalorización
    ruptura separación simplificación subida sucesión superación transformación transición triunfo unificación
    urbanización valorización variación vencimiento victoria éxito
  harm: aborto accidente afectación agotamiento aislamiento anomalía atraso atropello baja calamidad carencia
    carga catástrofe coinfección colapso colisión complicación contagio contaminación contractura contratiempo
    contusión crisis cáncer daño defecto deficiencia demora derrota derrumbe desastre descontrol desempleo
    desequilibrio desgracia desorden destrozo destrucción desventaja dificultad discapacidad distorsión
    dolencia drama déficit embrollo emergencia encefalopatía enfermedad epidemia epizootia escasez esclavitud
    escollo escándalo estigma estrago exclusión exilio explosión fallecimiento fatalidad fracaso fractura
    hambruna hematoma herida hundimiento impedimento incendio incidente incomunicación inconveniente infección
    insuficiencia inundación leishmaniosis lesión mal malentendido marginación menoscabo minusvalía miseria
    molestia mortalidad muerte naufragio obstáculo paro parálisis patología peligro perjuicio perturbación
    pesadilla peste pinchazo pobreza precariedad privación problema problemática prurigo pérdida quiebra
    recesión retraso revés riesgo rotura saturación sequía sida siniestralidad siniestro sobrecarga sordera
    sufrimiento síndrome síntoma tembladera toxicodependencia traba tragedia traumatismo
  feeling: admiración afecto afición afán agrado alarma alegría alivio ambición amor angustia anhelo ansiedad
    apatía apego aprecio asombro aspiración autocomplacencia bienestar calma capricho cariño comodidad
    compasión complacencia confianza conmoción crispación curiosidad decepción desconfianza descontento
    desencanto deseo desinterés desprecio dolor emoción entusiasmo envidia escepticismo esperanza euforia
    expectación felicidad frustración frío gana gratitud gusto hambre horror humor ilusión impotencia
    indiferencia indignación inquietud insatisfacción interés intranquilidad lástima malestar miedo motivación
    odio optimismo orgullo pasión pena perplejidad pesar pesimismo placer preferencia preocupación pánico
    recelo resentimiento respeto reticencia satisfacción sed sensación sentimiento serenidad simpatía
    sobresalto solidaridad sorpresa sueño susto temor tensión tentación terror tranquilidad tristeza vergüenza
    xenofobia ánimo
  thought: actitud apreciación certeza certidumbre comprensión concepción conciencia conclusión conformidad
    confusión conocimiento consciencia consenso consideración convencimiento convicción creencia criterio
    decisión desacuerdo desconocimiento determinación dilema disconformidad discrepancia duda enfoque
    estrategia expectativa fantasía finalidad hipótesis idea ideal ignorancia imaginación impresión incertidumbre
    inspiración instinto intención interrogante memoria mentalidad meta noción objetivo olvido opinión
    parecer pensamiento percepción perspectiva plan planteamiento política posición postulado postura
    prejuicio pretensión previsión propósito proyecto razonamiento recuerdo reflexión replanteamiento
    resolución saber solución sospecha tesis unanimidad visión voluntad
  power: aptitud autodeterminación autonomía autoridad capacidad competencia compromiso culpa deber derecho
    desafío deuda discrecionalidad dominación dominio don exclusividad exención facultad habilidad imposibilidad
    incapacidad incumbencia independencia inmunidad jurisdicción libertad licencia liderato liderazgo
    mandato mando monopolio necesidad obligación ocasión opción oportunidad poder posesión posibilidad
    potencia potencial potencialidad predominio prelación prerrogativa presidencia primacía prioridad
    privilegio probabilidad propiedad responsabilidad reto soberanía suerte talento tenencia ventaja vocación
  relation: amistad armonía atracción ausencia beneficio cercanía coexistencia cohesión coincidencia compatibilidad
    complementariedad complicidad concordancia concordia conexión confluencia consecuencia consonancia
    contacto contradicción contrapeso contraste convivencia correspondencia dependencia desigualdad diferencia
    disparidad distinción divergencia eco efecto enemistad entendimiento equilibrio fraternidad igualdad
    impacto implicación incidencia incompatibilidad influencia interacción interconexión interdependencia
    interferencia interrelación lazo maternidad matrimonio militancia nexo papel paridad paz pertenencia
    presencia proporcionalidad protagonismo provecho proximidad reacción relación repercusión representación
    resonancia resultado semejanza sinergia sintonía subordinación superioridad unión vecindad vinculación
    vínculo
  quality: abundancia accesibilidad acierto adaptabilidad adecuación adicionalidad admisibilidad ambigüedad
    amplitud anonimato antigüedad atractivo belleza bondad brevedad cabida calado calidad característica
    carácter cautela celeridad cinismo clandestinidad claridad coherencia competitividad complejidad condicionalidad
    confidencialidad consistencia constancia continuidad conveniencia coraje cortesía creatividad credibilidad
    cualidad cualificación debilidad densidad destreza detenimiento dignidad dinamismo disponibilidad
    diversidad dureza efectividad eficacia eficiencia egoísmo elegibilidad empleabilidad envergadura equidad
    esmero especificidad esplendor estabilidad estatura exactitud excelencia facilidad fama fiabilidad
    firmeza flexibilidad fortaleza fragilidad franqueza frecuencia fuerza generosidad genialidad gobernabilidad
    grandeza gratuidad gravedad hipocresía honor humildad idiosincrasia imparcialidad importancia imprecisión
    inadmisibilidad incoherencia incompetencia incongruencia individualidad inestabilidad inexactitud
    inexistencia ingenio ingenuidad inocencia inseguridad insularidad integridad inteligencia inteligibilidad
    intensidad intolerancia intransigencia irresponsabilidad lealtad legalidad legitimidad lentitud madurez
    magnitud moderación modernidad modestia movilidad multifuncionalidad multiplicidad mérito neutralidad
    normalidad objetividad obligatoriedad obstinación opacidad originalidad osadía paciencia particularidad
    pasividad patriotería perfección pericia personalidad pluralidad popularidad precaución precisión
    prepotencia prestigio productividad profesionalidad profundidad prosperidad prudencia puntualidad
    pureza racionalidad rapidez rastreabilidad realismo regularidad relevancia rendimiento rentabilidad
    representatividad reputación respetabilidad retroactividad rigor riqueza rotundidad sabiduría sabor
    salubridad salud seguridad sensatez sensibilidad seriedad severidad significado sinceridad singularidad
    sostenibilidad subrepresentación talante temporalidad tolerancia transparencia uniformidad universalidad
    urgencia utilidad validez valor viabilidad vicio vigencia virtud visibilidad volatilidad ímpetu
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
event_nouns: abdicación aburrimiento aclamación acreditación adoración agitación agonía alzamiento allanamiento
  amabilidad amargura amnistía anexión arrepentimiento asimilación atrevimiento audacia austeridad bronquitis
  cacería calentamiento calumnia cancelación canto capitulación casamiento catarro ceguera citación coacción
  cobardía codicia colonización confiscación conmemoración conquista consagración conspiración contemplación
  coronación crianza crueldad cuestionamiento curación decadencia declive defunción delirio demolición
  deportación derribo desahucio desánimo descalificación descuido desembarco desesperación deshidratación
  desilusión desobediencia desprendimiento destierro destitución difamación digestión discreción distracción
  diversión divorcio duplicación embarazo enfado enojo entierro envenenamiento epilepsia erupción escucha
  espionaje estimulación estornudo exageración exaltación excitación expropiación fatiga fluctuación furia
  fusilamiento goleada hepatitis honestidad hospitalidad hospitalización impaciencia implementación impugnación
  imputación incomodidad indulto infidelidad inflamación ingesta inmersión insurrección interrogatorio
  invención inventiva invocación irritación irrupción lamento legalización leucemia llanto locución masturbación
  melancolía migraña molienda motín murmullo nacionalización navegación nerviosismo neumonía ofensa padecimiento
  patrullaje pereza perforación persistencia persuasión potenciación predicación presunción procesión
  puja purificación rapto rebelión recolección redención reembolso reemplazo reencuentro reinado relajación
  reposición reprimenda repudio resfriado resignación resurrección retransmisión revocación rezo riña
  rodaje rotación sabotaje salvación soborno soledad sollozo sonrisa sumisión surgimiento susurro tala
  tardanza ternura timidez titubeo transgresión tuberculosis tumor usurpación vacilación vacunación validación
  veneración vómito vulnerabilidad vulneración abaratamiento ablación abordaje acaparamiento acortamiento
  adelgazamiento adiestramiento adoctrinamiento adulación aflicción agravamiento agravio agresividad agrupamiento
  ahogamiento alboroto alineamiento alistamiento altruismo alumbramiento amnesia aniquilación anorexia
  apaciguamiento aplastamiento apuñalamiento arrendamiento arrogancia artritis asentimiento asfixia automatización
  autoestima avaricia averiguación avistamiento balbuceo bancarrota beatificación brutalidad bulimia canonización
  castración cautiverio cicatrización cirrosis clonación codificación coerción combustión compilación
  confinamiento congoja conjura consternación contracción cortejo cremación decapitación decomiso deforestación
  deformación derrocamiento derroche desacato desaceleración desamparo desaprobación desasosiego desconcierto
  desconexión desdén desembarque deserción desgana deslealtad desnutrición desolación desprestigio destilación
  dilatación disertación disuasión dopaje drenaje embestida emancipación encubrimiento endeudamiento enfriamiento
  ensañamiento esterilización estancamiento estrangulamiento evaporación exhumación fecundación fermentación
  forcejeo incautación incitación infiltración intromisión linchamiento abatimiento abnegación afianzamiento
  aglomeración amotinamiento antagonismo apadrinamiento apoderamiento ardor arrebato benevolencia blasfemia
  cabreo caridad clemencia comezón compenetración condonación confabulación contravención convalecencia
  deleite demarcación desagrado desavenencia desorientación desvelo dicha embriaguez enajenación enamoramiento
  encanto espanto estupor éxtasis fanatismo fervor flaqueza gozo hastío histeria impunidad incomprensión
  indecisión insolvencia júbilo lucidez lujuria maldad menosprecio pavor perseverancia picor pudor rebeldía
  regocijo repugnancia soberbia sosiego tenacidad
other_nouns: abuelo tío tía primo sobrino princesa emperador conde enfermero general papa santo actriz
  senado jardín capilla bahía este hielo nieve tela lana cuero carbón sal queso arroz manzana naranja
  limón uva cebolla ajo verdura sopa té gato cerdo cabra insecto ratón león oso hierba diente labio cuello
  hueso cerebro estómago músculo moto computadora teclado bala sofá taza cuchara camisa pantalón vestido
  falda zapato sombrero cuaderno lápiz guitarra piano apellido blog gramo segundo invierno trozo cocinero
  camarero marinero fotógrafo filósofo balcón muralla arroyo trigo maíz
