### Lo que un visitante encuentra en el navegador, camino de una mesa.

visitor-welcome = Un puesto en la mesa
visitor-name = Tu nombre, para los demás jugadores.
# El nombre de quien juega contra robots sin haber dado ninguno.
visitor-unnamed = Visitante
visitor-languages = Idioma.
visitor-needs-link = Para jugar, abre el enlace de la mesa de un amigo.
visitor-join = Unirse a la mesa
visitor-continue-at = Continuar la partida en la mesa { $table }
visitor-continue-solo = Continuar la partida contra robots
table-gone = Esa mesa ya se cerró.
visitor-cannot-copy = El navegador no puede copiar eso.

## El salón.

visitor-play-computers = Jugar contra robots
visitor-confirm-new = ¿Abandonar la partida sin terminar contra robots?
visitor-open-table = Abrir una mesa para amigos
visitor-join-listed = Unirse a una mesa pública
visitor-listed-count =
    { $count ->
        [0] Ahora no hay mesas públicas.
        [one] Una mesa pública.
       *[other] Mesas públicas: { $count }.
    }
visitor-newly-listed =
    { $count ->
        [one] Nueva mesa pública, de { $owner }.
       *[other] Nuevas mesas públicas: { $count }.
    }
visitor-listed-waiting = Mesa de { $owner }, esperando para empezar, puestos ocupados: { $people } de { $seats }
visitor-listed-playing = Mesa de { $owner }, jugando ahora; puedes mirar y pedir un puesto
visitor-listed-gone = La mesa de { $owner } ya no está en la lista.

## El entrenador.

visitor-coach-too-fast = Son muchas pistas seguidas. Espera unos segundos y vuelve a pedir.
visitor-coach-busy = Hay mucha gente pidiendo pistas. Vuelve a pedir en un momento.
no-undo-on-server = En un servidor no se puede deshacer ninguna jugada.
