# What people ask of each passage, in their own words: one question a line. The search learns from
# them. Case, accents and punctuation do not count. They are model-written, for this language alone.

index.md: |
  règles du skyjo
  page d’accueil
  la règle du jeu de cartes
  règles
  skyjo
  règle du jeu
  les règles du skyjo
index.md#in-brief: |
  comment on joue
  comment ça marche
  explique-moi le jeu vite fait
  les règles en bref
  résumé des règles
  je n’ai jamais joué
  le principe en deux mots
  règles simplifiées
  rappel rapide des règles
  comment jouer au skyjo

rules/setup.md: |
  le chapitre de la mise en place
  tout ce qu’on fait avant le premier tour
rules/setup.md#goal: |
  c’est quoi le but
  objectif du jeu
  il faut le plus ou le moins de points
  comment on gagne
  vaut mieux des petites ou des grosses cartes
  les cartes négatives c’est bien ou pas
  on cherche à faire quoi
  faut-il faire un petit score
  c’est le plus petit score qui gagne
  un -2 c’est bien ou pas
  il faut des petites ou des grosses cartes
rules/setup.md#deck: |
  combien de cartes dans le jeu
  contenu de la boîte
  il y a combien de -2
  combien de 0 dans le paquet
  répartition des cartes
  la plus grosse carte c’est quoi
  les cartes vont de combien à combien
  à quoi servent les couleurs
  vérifier que le jeu est complet
  combien d’exemplaires de chaque chiffre
  valeur moyenne d’une carte
  combien de 12 en tout
  matériel
  les couleurs des cartes
  ça va de combien à combien
  il manque des cartes dans la boîte
  quelles cartes sont bleues, vertes, jaunes ou rouges
rules/setup.md#deal: |
  mise en place
  combien de cartes par personne
  on distribue combien de cartes
  comment disposer ses cartes
  c’est 3 lignes de 4 ou 4 lignes de 3
  combien de colonnes et de rangées
  qui distribue
  comment préparer la partie
  on met quoi au milieu de la table
  on pose les cartes face cachée
  comment démarrer la défausse
  on redistribue à chaque manche
  chacun reçoit 12 cartes
  installer le jeu
  combien de cartes devant soi au départ
  la distribution
  distribuer
  trois ou quatre lignes
  on fait combien de colonnes
  combien de rangées
  combien de cartes chacun à 4 joueurs
  c’est bien 12 cartes par joueur
rules/setup.md#opening-cards: |
  on retourne combien de cartes au début
  je peux choisir lesquelles je retourne au départ
  les deux premières cartes au hasard ou pas
  deux cartes de la même colonne pour commencer
  quelles cartes montrer avant de jouer
  combien de cartes visibles au départ
  on en dévoile deux ou trois au début
  les cartes de départ doivent être côte à côte
rules/setup.md#first-player: |
  qui commence la partie
  qui joue en premier
  premier joueur
  c’est le plus grand ou le plus petit qui commence
  le plus jeune commence
  comment savoir qui débute
  on additionne les deux cartes pour savoir qui démarre
  c’est à qui de commencer
  j’ai 12 et 3, elle a 7 et 5, qui commence
  qui ouvre la première manche
  j’ai 8 et lui 15, qui commence
rules/setup.md#first-player-tie: |
  égalité pour commencer
  on a le même total au départ, qui commence
  ex æquo sur les deux premières cartes
  on a tous les deux 10 au début
  départager le premier joueur
  deux joueurs ont la plus forte somme
  autant de points en retournant nos deux cartes
  égalité au début de la partie
  égalité pour savoir qui commence
  en cas d’égalité qui débute
  j’ai 11 et elle 11, qui commence
  on a retourné pareil au début
  égalité
rules/setup.md#next-round-starter: |
  qui commence la manche suivante
  qui démarre la deuxième manche
  c’est le perdant qui recommence
  celui qui a fermé commence après
  le gagnant de la manche rejoue en premier
  à chaque manche c’est la plus grosse somme qui débute
  nouvelle manche, à qui de jouer
  qui entame la manche d’après
  on change de premier joueur à chaque manche
  celui qui a fermé ouvre la manche suivante

rules/turn.md: |
  le chapitre du tour de jeu
  toutes les règles sur le tour
rules/turn.md#turn-choice: |
  je fais quoi à mon tour
  déroulement d’un tour
  je peux passer mon tour
  on tourne dans quel sens
  on est obligé de piocher
  je prends dans quel tas
  pioche ou défausse, on a le choix
  je peux piocher deux fois
  j’ai pioché, je peux prendre la défausse à la place
  on peut fouiller dans la défausse
  prendre la carte du dessous
  je peux ne rien faire
  quelles sont les actions possibles quand c’est à moi
  qui joue après moi
  faut-il montrer la carte piochée
  peut-on passer son tour
  a-t-on le droit de ne pas jouer
  piocher
  la pioche
  je fais quoi quand c’est à moi
  juste retourner une carte sans rien prendre
  la carte que je pioche est secrète
rules/turn.md#take-discard: |
  je peux prendre dans la défausse
  si je prends la défausse je dois la garder
  j’ai pris la carte visible du tas et je n’en veux plus
  obligé d’échanger la carte de la défausse
  récupérer la carte que l’autre vient de jeter
  prendre la défausse pour remplacer une carte cachée
  j’ai ramassé la défausse, je peux changer d’avis
  prendre la défausse et retourner une carte
  je peux prendre la carte qu’il vient de jeter
  la défausse
  j’ai pris la carte visible et je n’en veux plus
rules/turn.md#draw-and-keep: |
  que faire de la carte piochée
  je veux garder la carte que j’ai tirée
  je peux changer une carte déjà retournée
  je la mets sur une carte cachée ou visible
  après un échange je retourne aussi une carte
  où poser la carte piochée
  remplacer une petite carte par une plus grosse
  on peut échanger avec n’importe quelle carte
  échanger et retourner dans le même tour
  changer une carte qui est déjà visible
  je retourne aussi une carte après avoir échangé
  mettre la carte piochée à la place d’une cachée
rules/turn.md#draw-and-discard: |
  la carte piochée ne me plaît pas
  je peux jeter la carte que je pioche
  suis-je obligé de garder ce que je tire
  j’ai pioché un 12, je n’en veux pas
  si je défausse je dois retourner une carte
  jeter sans rien retourner
  la carte que je retourne est mauvaise, elle reste
  quand est-ce qu’on retourne une carte
  refuser la pioche
  je choisis quelle carte retourner après avoir jeté
  la carte piochée ne m’intéresse pas
  je tire une carte nulle
  dois-je garder ce que je pioche
  la carte que je viens de retourner est grosse, elle reste
rules/turn.md#swap: |
  comment se passe un échange
  on a le droit de regarder ses cartes cachées
  soulever une carte pour voir avant d’échanger
  je peux déplacer mes cartes
  intervertir deux de mes cartes
  j’ai jeté un -2 sans le savoir, je peux le récupérer
  échanger une carte avec un autre joueur
  où va la carte remplacée
  la nouvelle carte se pose face visible
  changer d’avis après avoir vu la carte remplacée
  bouger une carte pour faire une colonne
  piquer une carte au voisin
  changer mes cartes de place
  revenir sur un échange
  où va l’ancienne carte
  que devient la carte remplacée
rules/turn.md#draw-pile-empty: |
  plus de pioche
  il n’y a plus de cartes à piocher
  le talon est épuisé
  on remélange la défausse
  la pioche est finie, on fait quoi
  le tas du milieu est vide
  la manche s’arrête quand la pioche est vide
  on garde la carte du dessus en rebattant
  on est à court de cartes
  le tas est fini

rules/columns.md: |
  le chapitre des colonnes
  toutes les règles sur les colonnes
rules/columns.md#column-cleared: |
  colonne
  règle de la colonne
  trois cartes identiques
  j’ai trois fois le même chiffre à la verticale
  trois 7 l’un au-dessus de l’autre
  comment supprimer une colonne
  on remplace les cartes d’une colonne enlevée
  je repioche pour boucher le trou
  une colonne éliminée vaut zéro
  on continue avec neuf cartes
  deux cartes pareilles ça suffit
  ça marche si je retourne la troisième
  on peut faire plusieurs colonnes
  je rejoue après avoir fait une colonne
  j’ai un brelan, je fais quoi
  quand enlève-t-on une colonne
  redonne-t-on trois cartes quand la colonne est partie
  trois 11 alignés
  trois 5 l’un sous l’autre
  trois 8 dans une colonne
  on repioche pour combler le trou
  3 cartes pareilles
  trois 12
  une colonne de trois 10 vaut 30 ou zéro
  une colonne complète compte combien
  on continue avec neuf cartes après une colonne
rules/columns.md#column-compulsory: |
  est-on obligé d’enlever une colonne
  trois -2 dans une colonne, je les perds
  une colonne de 0 doit partir
  je veux garder ma colonne de -1
  colonne de cartes négatives
  c’est facultatif de retirer la colonne
  je peux laisser mes trois cartes pareilles
  les négatifs sautent aussi
  trois zéros alignés
  une colonne de 0
  une colonne de -1
  faut-il enlever une colonne de zéros
  trois -2 alignés
  trois moins deux
rules/columns.md#column-discard-order: |
  où vont les trois cartes de la colonne
  dans quel ordre on défausse
  je jette d’abord la carte échangée ou la colonne
  le suivant peut prendre une carte de ma colonne
  la colonne va dessus ou dessous la défausse
  la colonne retirée sort du jeu ou va dans la défausse
  où mettre la colonne enlevée
  quelle carte reste au-dessus après une colonne
  on met où les trois cartes
rules/columns.md#row-stays: |
  ligne
  les lignes comptent aussi
  quatre cartes identiques sur une ligne
  trois cartes pareilles côte à côte
  ça marche à l’horizontale
  on peut enlever une rangée
  trois 8 l’un à côté de l’autre
  seulement les colonnes ou aussi les lignes
  toute ma ligne a le même chiffre
  trois mêmes cartes en ligne
  en diagonale ça compte
  une suite rapporte quelque chose
  même couleur ça s’enlève
  trois 5 l’un à côté de l’autre
  une ligne de quatre 7
  trois identiques sur la même ligne
  trois cartes rouges
  3 cartes de la même couleur
  une colonne toute jaune
  les lignes sont-elles retirées aussi
  7 8 9 dans une colonne
  une suite 3 4 5 à la verticale
rules/columns.md#column-at-reveal: |
  en retournant mes dernières cartes à la fin j’ai une colonne
  une colonne compte après la fin de la manche
  mes cartes cachées forment une colonne au comptage
  faire une colonne au dernier tour
  trois identiques découvertes en comptant les points
  on enlève la colonne même quand quelqu’un a fermé
  colonne révélée à la fin
  colonne de dernière minute
  je retourne mes cartes à la fin et ça fait trois pareilles
  trois identiques découvertes au moment de compter

rules/scoring.md: |
  le chapitre du décompte
  toutes les règles sur les points et la fin
rules/scoring.md#round-end: |
  fin de manche
  quand est-ce qu’une manche se termine
  comment finit une manche
  qu’est-ce qui arrête la manche
  quelqu’un a retourné toutes ses cartes, on fait quoi
  les autres rejouent une fois
  il a fini, j’ai encore le droit de jouer
  dernier tour
  on s’arrête tout de suite quand un joueur a tout découvert
  j’ai retourné ma dernière carte
  combien de tours après la fermeture
  comment on ferme
  papa a tout dévoilé, on termine le tour de table
  elle a retourné toutes ses cartes, je joue encore
  toutes mes cartes sont visibles
  à quel moment on arrête la manche
  Paul a fini, que font les autres
  la manche est finie quand
  quelqu’un n’a plus de carte cachée
  il n’a plus de cartes à retourner
  je n’ai plus rien de caché
  les autres jouent-ils encore un coup
  ont-ils droit à un dernier tour
rules/scoring.md#round-score: |
  compter les points
  comment on calcule le score
  décompte
  les cartes non retournées sont comptées
  il me reste des cartes face cachée à la fin
  on retourne ce qui reste avant de compter
  on additionne seulement les cartes visibles
  les cartes pas découvertes valent zéro
  les négatifs se soustraient
  combien vaut chaque carte
  score maximum d’une manche
  le meilleur score possible
  on cumule les points d’une manche à l’autre
  que deviennent les cartes encore cachées
  que fait-on des cartes non retournées
  je n’ai pas eu le temps de tout retourner
  les cartes négatives se déduisent
  un -1 compte comment
  j’avais encore 6 cartes cachées
  les scores se cumulent d’une manche à l’autre
  le plus petit score possible
rules/scoring.md#finisher-lowest: |
  j’ai fini et j’ai le moins de points
  j’ai fermé avec 8 et les autres ont plus
  comment ne pas être doublé
  celui qui finit avec le plus petit score marque quoi
  on compare la manche ou le total
  faut-il être strictement le plus bas
  celui qui gagne la manche marque zéro
  on compare avant ou après le dernier tour
rules/scoring.md#finisher-doubled: |
  score doublé
  quand est-ce qu’on double les points
  pénalité
  pourquoi fois deux
  j’ai fermé mais quelqu’un a moins que moi
  j’ai terminé à 22 et elle a 17
  j’ai 14, il a 9, et c’est moi qui ai fini
  j’ai fermé avec 25 mais maman n’a que 19
  on a tous les deux 16 et j’ai fermé
  il finit avec 10 et j’ai 10 aussi
  celui qui termine n’a pas le plus petit score
  égalité avec celui qui a fini
  on double en cas d’égalité
  qui voit ses points doublés
  j’ai tout retourné en premier mais j’ai le plus de points
  finir le premier sans gagner la manche
  elle a fermé à 30 et moi j’ai 21
  je ferme et on est à égalité
  ex æquo avec celui qui a fini
  j’ai 31, elle 28, c’est moi qui ai fini
  12 à 10 et j’ai fermé
  20 chacun et elle a terminé
  il finit avec 40
  mes 13 contre ses 6
  je finis avec 7 et lui 7
  pourquoi 28 et pas 14
  mes 15 points sont devenus 30
  elle ferme, 19 contre 8 et 25
  j’ai fini sans avoir le moins de points
  celui qui finit n’est pas le plus bas
  égalité
rules/scoring.md#finisher-not-positive: |
  un score négatif est doublé
  j’ai fini à -2 et elle a -5
  zéro ça double
  -3 devient -6
  j’ai fermé en négatif sans être le plus bas
  on ne double que les scores positifs
  finir à 0 et être battu
  pénalité si je termine en dessous de zéro
  doubler des points négatifs
  je ferme à 0 et il a -2
  si je finis avec 0, c’est doublé
  zéro point est-il doublé
  un score négatif est-il doublé aussi
rules/scoring.md#game-end: |
  fin de partie
  quand est-ce que le jeu s’arrête
  qui gagne à la fin
  on joue en combien de points
  il se passe quoi à 100 points
  j’ai dépassé 100, j’ai perdu
  je suis à 104, c’est terminé
  il a 112 et moi 87, qui a gagné
  à 99 on continue
  deux joueurs dépassent 100
  on termine la manche si quelqu’un arrive à 100
  comment désigner le vainqueur
  comment se termine la partie
  qui perd
  les autres continuent quand un joueur passe les 100
  papa est à 101
  il a 118 points
  on va jusqu’à combien de points
  qui a gagné
  le gagnant
  j’ai 96 et elle 109
  la partie s’arrête à combien
  quand finit la partie
  les totaux sont 76, 92 et 108
rules/scoring.md#final-tie: |
  égalité
  en cas d’égalité on fait quoi
  ex æquo à la fin de la partie
  même total final, qui gagne
  comment départager les gagnants
  on finit la partie tous les deux à 64
  il peut y avoir deux vainqueurs
  match nul
  premiers à égalité au score final
  ex æquo
  à la fin de la partie j’ai 55 et lui 55
  on est deux à 80 en fin de partie
  que faire en cas d’égalité

rules/faq.md: |
  faq
  questions fréquentes
  foire aux questions
  trancher une dispute
rules/faq.md#faq-players: |
  nombre de joueurs
  on peut jouer à combien
  combien de joueurs maximum
  à partir de quel âge
  un enfant de 6 ans peut jouer
  ça se joue à 3
  on est 5
  à 7 c’est possible
  on peut jouer à 8
  il faut être combien au minimum
  c’est adapté aux petits
  âge conseillé
  ça se joue seul
  à 3 joueurs
  jouer à 6
  nous sommes 8
  ça marche à 4
  combien de joueurs
  on joue à combien
  peut-on y jouer seul
rules/faq.md#faq-more-players: |
  on est 9
  jouer à 10
  plus de 8 joueurs
  mélanger deux boîtes pour être plus nombreux
  on est douze à table
  assez de cartes pour un grand groupe
  on est trop nombreux
  avec deux jeux on peut jouer à plus
  nous sommes 12
  on peut jouer à 11
  on sera 15
rules/faq.md#faq-length: |
  durée d’une partie
  ça dure combien de temps
  il y a combien de manches
  une partie c’est long
  on fait combien de manches en moyenne
  le nombre de manches est fixé
  on a le temps en une demi-heure
  combien de manches
  nombre de manches
rules/faq.md#faq-cards: |
  nombre total de cartes et leurs valeurs
  un skyjo a combien de cartes
rules/faq.md#faq-opening-cards: |
  puis-je choisir mes deux premières cartes
  n’importe lesquelles pour débuter
rules/faq.md#faq-who-starts: |
  qui commence
  qui débute
rules/faq.md#faq-start-tie: |
  même somme au départ
  sommes égales pour commencer
rules/faq.md#faq-round-two: |
  qui commence la manche 2
  qui ouvre la seconde manche
rules/faq.md#faq-two-players: |
  on peut jouer à deux
  règles pour 2 joueurs
  on n’est que deux
  ça change quelque chose à 2
  en couple ça marche
  variante en duel
  on enlève des cartes à deux joueurs
  un contre un
  on est 2
  jouer à 2
  en tête-à-tête
  juste moi et un ami
rules/faq.md#faq-shorter-game: |
  faire une partie plus courte
  une partie rapide avant de dormir
rules/faq.md#faq-peek: |
  regarder une carte avant de la remplacer
  jeter un œil sous la carte d’abord
rules/faq.md#faq-throw-back: |
  prendre la défausse et la reposer
  rejeter aussitôt la carte de la défausse
rules/faq.md#faq-flip-without-drawing: |
  retourner une carte sans piocher
  juste retourner une carte à mon tour
rules/faq.md#faq-must-flip: |
  obligé de retourner après avoir refusé la pioche
  retourner est obligatoire quand on jette
rules/faq.md#faq-replace-visible: |
  remplacer une carte visible
  échanger une carte déjà découverte
rules/faq.md#faq-take-back: |
  reprendre une bonne carte que j’ai remplacée
  réorganiser ma grille
rules/faq.md#faq-draw-pile-empty: |
  que faire si la pioche est vide
  pioche épuisée
rules/faq.md#faq-keep-column: |
  garder une colonne de cartes identiques
  conserver mes trois -2
rules/faq.md#faq-top-of-discard: |
  quelle carte reste au-dessus de la défausse
  le dessus de la défausse après une colonne
rules/faq.md#faq-rows: |
  et une diagonale
  une suite 1 2 3
  trois cartes de la même couleur
rules/faq.md#faq-column-at-reveal: |
  une colonne n’apparaît qu’au décompte
  colonne tardive quand on dévoile tout
rules/faq.md#faq-put-off-finishing: |
  je ne veux pas finir tout de suite
  suis-je obligé de retourner ma dernière carte
  on peut faire durer la manche
  garder exprès une carte cachée
  retarder la fin
  il me reste une seule carte cachée et je préfère attendre
  est-on forcé de fermer
  continuer à jouer sans terminer
  j’ai pas envie de fermer maintenant
  je n’ai pas envie de fermer
rules/faq.md#faq-column-finishes: |
  ma dernière carte cachée part avec la colonne
  enlever une colonne termine la manche
  je n’ai plus aucune carte devant moi
  j’ai éliminé mes quatre colonnes
  grille vide, combien de points
  on peut finir en faisant une colonne
  après ma colonne tout le reste est visible
  j’ai enlevé toutes mes colonnes
  ma grille est vide
  toutes mes colonnes sont parties
rules/faq.md#faq-finisher-last-turn: |
  celui qui a fini rejoue aussi
  j’ai fermé, ai-je moi aussi un dernier tour
rules/faq.md#faq-second-finisher: |
  deux joueurs finissent dans la même manche
  un autre retourne tout pendant le dernier tour
  on a fini tous les deux, qui est doublé
  le deuxième à finir risque aussi de doubler
  ça relance un tour si un second joueur termine
  deux joueurs ferment en même temps
  deux joueurs finissent dans le même tour
  on est deux à avoir tout retourné
rules/faq.md#faq-call-or-bonus: |
  faut-il dire skyjo
  quand crier skyjo
  un bonus pour celui qui finit en premier
  on doit annoncer sa dernière carte
  j’ai oublié de dire skyjo
  on gagne quelque chose en fermant
  il faut prévenir qu’on a fini
  on gagne quelque chose à finir le premier
rules/faq.md#faq-counting: |
  comment compte-t-on les points
  façon de compter une grille
rules/faq.md#faq-hidden-cards: |
  les cartes restées cachées comptent-elles
  compte-t-on les cartes face cachée
  les cartes jamais retournées donnent des points
rules/faq.md#faq-finisher-ties: |
  j’ai fini mais on est à égalité
  même score que celui qui ferme, doublé ou pas
rules/faq.md#faq-finisher-negative: |
  j’ai fini avec 0 ou moins et on me bat
  fermer en négatif, doublé ou pas
rules/faq.md#faq-which-scores: |
  quels scores compare-t-on pour doubler
  score de la manche ou cumul pour comparer
rules/faq.md#faq-total-doubled: |
  on double le total ou juste la manche
  doublé deux fois si deux joueurs me battent
rules/faq.md#faq-negative-total: |
  mon total peut être négatif
  on peut descendre en dessous de zéro
  une manche négative fait baisser le total
  le score s’arrête à 0
  je suis à -5 au total, c’est possible
  peut-on avoir un score négatif
rules/faq.md#faq-exactly-100: |
  100 pile, la partie s’arrête
  exactement 100 points
rules/faq.md#faq-reaching-100: |
  le premier à 100 gagne
  celui qui atteint 100 est éliminé
rules/faq.md#faq-tie-for-win: |
  deux joueurs à égalité pour la victoire
  victoire partagée
rules/faq.md#accidents: |
  que faire en cas de maladresse
  une sanction si on enfreint une règle
  quelqu’un a triché
rules/faq.md#faq-turned-by-mistake: |
  j’ai retourné une carte sans faire exprès
  j’en ai retourné deux au lieu d’une
  j’ai vu une de mes cartes cachées
  une carte s’est retournée toute seule
  mon fils a regardé ses cartes
  trois cartes retournées au départ par erreur
  une carte est tombée face visible
  je la remets face cachée
  j’ai retourné la mauvaise carte
  j’ai pris deux cartes d’un coup
  il a vu sa carte cachée
  une carte est tombée
rules/faq.md#faq-out-of-turn: |
  il a joué alors que ce n’était pas à lui
  on a sauté un joueur
  j’ai joué deux fois de suite
  j’ai pioché trop tôt
  on a oublié mon tour
  elle a joué avant moi
  on s’est trompés dans l’ordre
  jouer hors tour
rules/faq.md#faq-column-missed: |
  j’ai oublié d’enlever ma colonne
  je n’avais pas vu mes trois cartes pareilles
  c’est trop tard pour retirer la colonne
  colonne remarquée plusieurs tours après
  une colonne oubliée compte
  je viens de m’apercevoir que j’ai une colonne
  une colonne qu’on n’avait pas vue
  oublié d’enlever ma colonne
rules/faq.md#faq-misdeal: |
  je n’ai que 11 cartes
  quelqu’un a 13 cartes
  on a mal distribué
  fausse donne
  il me manque une carte
  j’ai une carte en trop
  faut-il redistribuer
  erreur de distribution
rules/faq.md#faq-score-mistake: |
  on s’est trompés en comptant la manche d’avant
  on a oublié de doubler
  erreur dans l’addition
  les totaux sont faux
  j’ai mal compté mes points tout à l’heure
  erreur de calcul il y a deux manches
  on s’est trompés dans les points
  erreur de calcul à la manche d’avant
rules/faq.md#faq-action: |
  différence entre skyjo et skyjo action
  c’est pareil dans la version action
  qu’est-ce qui change avec action
  skyjo action, mêmes règles
  skyjo ou skyjo action
  qu’apporte l’édition action
rules/faq.md#faq-other-boxes: |
  skyjo junior
  règles du skyjo voyage
  il existe une version pour enfants
  quelles sont les autres éditions
  jouer au skyjo normal avec la boîte action
  format de poche
  jouer sans les cartes action
rules/faq.md#faq-ordinary-cards: |
  jouer avec un jeu de 52 cartes
  avec des cartes normales
  on n’a pas la boîte
  c’est comme le golf
  fabriquer son skyjo
  avec un jeu de tarot
  de quel jeu ça s’inspire
  avec un jeu de 52 ou de 54 cartes
rules/faq.md#faq-name: |
  ça veut dire quoi skyjo
  comment ça se prononce
  d’où vient le nom
  pourquoi ça s’appelle comme ça
  on dit skaïdjo ou skijo
  prononciation
rules/faq.md#faq-official-pdf: |
  j’ai perdu la notice
  règle officielle en pdf
  où trouver le livret d’origine
  télécharger le mode d’emploi
  il manque la règle dans la boîte
  la notice de l’éditeur
  la règle officielle

rules/example.md: |
  exemple de partie
  voir une partie complète
  un exemple de décompte
  une feuille de score remplie
  Emma et Lucas
  un exemple de partie
rules/example.md#first-rounds: |
  les premières manches de l’exemple
  exemple d’une fin sans risque
rules/example.md#round-4: |
  exemple de colonne
  la colonne de Chloé
rules/example.md#round-5: |
  la manche 5 de l’exemple
  les joueurs de l’exemple près de la fin
rules/example.md#round-6: |
  exemple de score doublé
  pourquoi Lucas prend 22
rules/example.md#without-doubling: |
  l’exemple sans le doublement
  et si Lucas n’était pas doublé
rules/example.md#leaflet-example: |
  l’exemple de la notice
  l’exemple de l’éditeur

rules/house-rules.md: |
  variantes
  règles maison
  d’autres façons de jouer
  pimenter le jeu
  des idées de règles en plus
  rendre le jeu plus dur
rules/house-rules.md#house-target: |
  jouer en 50 points
  aller jusqu’à 200
  raccourcir la partie
  changer la limite de points
  faire durer la partie plus longtemps
  on n’a pas beaucoup de temps
  jouer en 150 au lieu de 100
  s’arrêter à 60
  finir la partie à 75 points
rules/house-rules.md#house-rounds: |
  jouer un nombre fixe de manches
  on peut faire juste 5 manches
  une seule manche
  s’arrêter après 3 manches quel que soit le score
  décider du nombre de manches à l’avance
rules/house-rules.md#house-clear-at-reveal: |
  chez nous les colonnes de la fin restent
  variante sans retirer les colonnes au décompte
  option pour compter une colonne découverte à la fin
  règle maison des colonnes tardives
rules/house-rules.md#house-clear-rows: |
  variante où les lignes s’enlèvent
  chez nous on retire aussi les lignes
  règle maison pour les rangées
  option pour supprimer les lignes
rules/house-rules.md#house-double-on-tie: |
  variante sans doubler à égalité
  chez nous l’égalité ne double pas
  option pour ne doubler que si on est battu
  règle maison égalité sans pénalité
rules/house-rules.md#house-double-negative: |
  variante où les négatifs doublent
  chez nous -4 devient -8
  option pour toujours doubler
  règle maison doubler en négatif
rules/house-rules.md#house-final-tie: |
  une manche de plus pour départager
  faire la belle
  mort subite
  manche décisive
  on ne veut pas partager la victoire
rules/house-rules.md#joining-and-leaving: |
  quelqu’un arrive en cours de partie
  un joueur doit partir avant la fin
  un retardataire commence avec combien de points
  rejoindre une partie commencée
  mamie veut arrêter de jouer
  un joueur abandonne
  le petit va se coucher en pleine partie
  revenir dans la partie plus tard
rules/house-rules.md#agree-first: |
  sur quoi se mettre d’accord avant de jouer
  ce que la règle ne dit pas
  changer de règle en cours de partie
  éviter les disputes
  les points flous de la notice

games/action.md: |
  skyjo action
  règles du skyjo action
  comment jouer à la version action
  la version avec les étoiles
  combien de joueurs au skyjo action
  on a la boîte avec des cartes spéciales
games/action.md#action-deck: |
  combien de cartes dans skyjo action
  il y a combien d’étoiles
  combien de cartes action dans la boîte
  à quoi servent les cartes vierges
  on a des cartes blanches
  inventer sa propre action
games/action.md#action-setup: |
  mise en place du skyjo action
  combien de cartes action face visible
  on mélange les cartes action avec les autres
  où poser les cartes action
  on commence avec des cartes action
  une défausse pour les cartes action au départ
games/action.md#action-turn: |
  comment obtenir une carte action
  quand jouer une carte action
  je peux utiliser une action tout de suite
  prendre une carte action compte comme un tour
  défausser une carte action
  combien de cartes action peut-on garder
  une limite de cartes action en main
  mes cartes action sont secrètes
games/action.md#action-last-turn: |
  jouer une carte action au dernier tour
  utiliser une action quand quelqu’un a fini
  me débarrasser de mon action au dernier tour
  trop tard pour jouer ma carte action
games/action.md#action-row-cleared: |
  les lignes comptent dans skyjo action
  quatre pareilles à l’horizontale en version action
  obligé d’enlever une ligne dans action
  suis-je obligé d’utiliser mon étoile
  retirer une rangée au skyjo action
games/action.md#action-short-row: |
  une ligne de trois après avoir enlevé une colonne
  ligne raccourcie
  il ne reste que trois cartes dans ma ligne
  faut-il quatre cartes pour une ligne dans action
games/action.md#action-star-completes: |
  à quoi sert l’étoile
  carte étoile
  l’étoile est un joker
  compléter une colonne avec une étoile
  deux 7 et une étoile
  l’étoile remplace n’importe quel chiffre
  comment marche le joker
games/action.md#action-star-earns: |
  une étoile donne une carte action
  je retourne une étoile, il se passe quoi
  je gagne quoi en posant une étoile
  action gratuite avec l’étoile
games/action.md#action-effects: |
  que font les cartes action
  effet de la pluie de météores
  à quoi sert le bouclier
  la carte voleur
  liste des actions
  que veut dire ce symbole
  piocher trois cartes
  bloquer une attaque
  la carte double tour
  réactivation
  la carte avec l’œil
  signification des cartes spéciales
  la pluie de météores
  le bouclier
  le voleur
games/action.md#action-effects-disputed: |
  échanger les cartes de deux adversaires entre eux
  une des cartes échangées doit être à moi
  l’action volée se joue tout de suite
  je peux garder la carte volée
games/action.md#action-score: |
  compter les points au skyjo action
  on double aussi dans action
  les pénalités comptent avant de doubler
  décompte avec étoiles et cartes action
  meilleur score possible dans action
  calculer les points au skyjo action
games/action.md#action-lone-star: |
  combien vaut une étoile
  une étoile seule à la fin
  valeur du joker
  l’étoile compte zéro
  il me reste une étoile au décompte
games/action.md#action-star-line: |
  trois étoiles ça fait combien
  quatre étoiles alignées
  bonus pour une colonne d’étoiles
  comment avoir -10
  quand marque-t-on -15
  une ligne de jokers
  trois étoiles dans une colonne
games/action.md#action-star-line-kept: |
  on enlève une colonne d’étoiles
  les étoiles doivent rester jusqu’à la fin
  j’ai le bonus si je défausse mes étoiles
  garder ou retirer trois étoiles
games/action.md#action-star-shared: |
  une étoile pour une ligne et une colonne à la fois
  la même étoile sert deux fois
  étoile au croisement
  un joker pour deux valeurs différentes
games/action.md#action-cards-held: |
  il me reste une carte action à la fin
  pénalité pour une action non jouée
  combien vaut une carte action
  pourquoi 10 points de plus
  on garde ses actions pour la manche suivante
  cartes action inutilisées
  les cartes action qui me restent
games/action.md#action-game-end: |
  quand s’arrête skyjo action
  qui gagne au skyjo action
  action se joue aussi en 100 points
  fin de partie en version action
games/action.md#example: |
  exemple de manche de skyjo action
  un exemple de décompte avec des étoiles

games/yoyo.md: |
  yoyo
  règles du yoyo
  comment jouer au yoyo
  yoyo et skyjo c’est le même jeu
  combien de joueurs au yoyo
  le jeu avec des flèches, genre uno
  quelles cartes puis-je poser au yoyo
  vérifier si ma carte passe au yoyo
games/yoyo.md#yoyo-deck: |
  combien de cartes dans le yoyo
  contenu de la boîte de yoyo
  que signifient les flèches sur les cartes
games/yoyo.md#yoyo-deal: |
  combien de cartes chacun au yoyo
  mise en place du yoyo
  distribuer au yoyo
games/yoyo.md#yoyo-first-card: |
  qui commence au yoyo
  qui pose la première carte du yoyo
games/yoyo.md#yoyo-on-blue: |
  que poser sur une carte bleue
  après une flèche qui monte
  une rouge sur une bleue au yoyo
games/yoyo.md#yoyo-on-red: |
  que poser sur une carte rouge
  après une flèche qui descend
  une bleue sur une rouge au yoyo
games/yoyo.md#yoyo-on-yellow: |
  que poser sur une carte jaune
  la jaune change le sens au yoyo
  on monte ou on descend après une jaune
games/yoyo.md#yoyo-announce: |
  faut-il dire monte ou descend
  on annonce quoi au yoyo
games/yoyo.md#yoyo-series: |
  poser plusieurs cartes d’un coup au yoyo
  une suite au yoyo
  la série doit se suivre
games/yoyo.md#yoyo-draw: |
  je ne peux pas jouer au yoyo
  poser tout de suite la carte piochée au yoyo
  aucune carte de ma main ne va
games/yoyo.md#yoyo-draw-pile-empty: |
  pioche vide au yoyo
  plus rien à piocher au yoyo
  la pioche est vide au yoyo
games/yoyo.md#yoyo-yellow-effects: |
  que font les cartes jaunes
  cartes spéciales du yoyo
  passer son tour au yoyo
  donner une carte à gauche
  les cartes jaunes du yoyo
games/yoyo.md#yoyo-two-cards: |
  piocher deux cartes au yoyo
  prendre une carte à deux joueurs
games/yoyo.md#yoyo-empty-hand: |
  compter les points au yoyo
  fin de manche au yoyo
  combien pour avoir vidé sa main
games/yoyo.md#yoyo-cards-left: |
  il me reste des cartes en main au yoyo
  points négatifs au yoyo
games/yoyo.md#yoyo-game-end: |
  qui gagne au yoyo
  fin de la partie de yoyo
  combien de manches au yoyo
games/yoyo.md#yoyo-final-tie: |
  égalité au yoyo
  même total au yoyo
games/yoyo.md#example: |
  exemple de partie de yoyo
  une feuille de yoyo remplie

about.md: |
  qui a inventé le skyjo
  qui est l’éditeur
  le jeu date de quand
  ce site est officiel
  qui a fait ce site
about.md#labels: |
  que signifient les étiquettes des règles
  que veut dire point contesté
  peut-on se fier à une règle d’ici
about.md#sources: |
  quelles sont vos sources
  d’où viennent ces règles
  le site existe en quelles langues
  qui a traduit
about.md#not-known: |
  ce qu’on ne sait pas
  les points où les sources se contredisent
about.md#privacy: |
  vie privée
  il y a des cookies
  mes données personnelles
  il y a de la pub
  confidentialité et rgpd
about.md#report-an-error: |
  contact
  signaler un bug
  il y a une faute sur le site
  vous écrire
about.md#licence: |
  licence
  puis-je réutiliser les textes
  c’est open source
  droits d’auteur

calculator.md: |
  compteur de points
  noter les scores sur mon téléphone
  calculatrice de score
  lancer une nouvelle partie
  un outil pour tenir les comptes
  marquer les points en ligne
  compter les points sur le téléphone

count.md: |
  compter une main
  combien vaut ma grille
  calculer une seule grille
  additionner vite mes douze cartes
  vérifier mes points sans lancer de partie

practice.md: |
  s’entraîner
  jouer contre l’ordinateur
  jouer en ligne
  faire une manche d’essai
  affronter un robot
  jouer contre l’ordi
  une partie contre un robot

print.md: |
  la page des impressions
  que peut-on imprimer
  papier A4 ou letter
  feuille de score à imprimer
  imprimer les règles
  on a fini le carnet de scores
  télécharger un pdf
  aide de jeu
  grille de points vierge
  un mémo à glisser dans la boîte
  règles en gros caractères
  imprimer
  feuille de score pour skyjo action
  imprimer les règles du yoyo
  les pdf des autres jeux
  feuille de score pour plus de joueurs
print.md#one-sheet: |
  les règles sur une seule page
  un résumé à imprimer en un recto
  toute la règle sur une feuille

help.md: |
  aide
  comment marche cette appli
  mode d’emploi du compteur
help.md#entering-a-round: |
  comment saisir les scores
  où je rentre les points
  indiquer qui a fini dans l’appli
  le compteur double tout seul
  je tape le score déjà doublé ou pas
  à quoi sert le drapeau
  ajouter une manche
  on a déjà doublé de tête
  comment utiliser le compteur
  entrer les étoiles dans l’appli
  enregistrer une manche
  où marquer qui a fermé
help.md#negative-score: |
  comment taper un moins
  saisir un score négatif
  où est la touche moins
  je n’arrive pas à mettre -2
  entrer un nombre en dessous de zéro
  pas de signe moins sur le clavier
  comment écrire -3
  rentrer des points négatifs dans l’appli
  le bouton +/-
  noter un négatif
  saisir -7
  taper -1
  écrire un score négatif
  mettre un moins
  le signe moins
help.md#counting-cards: |
  l’appli peut additionner mes cartes
  saisir les cartes au lieu du total
  indiquer une colonne retirée dans le compteur
  pas envie de calculer de tête
  à quoi sert le bouton cartes
  j’ai touché la mauvaise carte à l’écran
  la corbeille sous la colonne
help.md#correcting: |
  j’ai tapé un mauvais score
  modifier une manche
  annuler
  annuler la dernière saisie
  supprimer une manche
  corriger un score déjà validé
  j’ai mis 52 au lieu de 25
  revenir en arrière dans l’appli
  j’ai coché le mauvais joueur
  insérer une manche oubliée
  effacer un score
  j’ai validé trop vite
  faute de frappe dans les points
  j’ai mis 18 au lieu de 8
  revenir en arrière
  effacer une manche
  mauvais score saisi
  je me suis trompé de joueur en saisissant
  je me suis planté dans la saisie
help.md#players-and-rules: |
  ajouter un joueur
  changer le nom d’un joueur
  supprimer un joueur du compteur
  modifier l’ordre des joueurs
  quelqu’un ne joue pas cette manche
  où régler les règles maison dans l’appli
  mettre la limite à 50 dans le compteur
  arrêter la partie maintenant
  changer la date ou le titre
  j’ai mal écrit un prénom
  renommer
help.md#standings: |
  classement
  qui a gagné le plus de parties
  voir nos statistiques
  le palmarès de la soirée
  historique des victoires
  ma moyenne
  la même personne apparaît deux fois
  fusionner deux noms
  classement général sur plusieurs parties
help.md#sharing: |
  envoyer les scores à un ami
  exporter vers excel
  partager le résultat sur whatsapp
  les autres peuvent suivre sur leur téléphone
  importer un tableur
  qr code
  envoyer un lien vers la partie
  une image des scores
  fichier csv
  reprendre nos anciens scores
  ajouter une partie notée sur papier
  coller des scores
  partager la partie
  partager
  envoyer le résultat à la famille
help.md#club: |
  tournoi
  club
  organiser un tournoi
  soirée jeux avec plusieurs tables
  regrouper les résultats de toutes les tables
  un championnat dans notre association
  concours de skyjo
  projeter le classement
help.md#installing: |
  il existe une application
  ça marche sans internet
  hors ligne
  mettre sur l’écran d’accueil
  installer sur iphone
  appli android
  pas de réseau au camping
  c’est sur le play store
  mettre à jour l’appli
  télécharger l’application
  en mode avion
help.md#where-games-are-kept: |
  où sont enregistrées mes parties
  ma partie a disparu
  sauvegarde
  je perds tout si je ferme la page
  je change de téléphone
  transférer mes parties sur un nouveau portable
  j’ai supprimé une partie par erreur
  faut-il un compte
  restaurer mes parties
  synchroniser avec ma tablette
  retrouver la partie d’hier
  j’ai vidé l’historique du navigateur
  nouveau téléphone
  récupérer mes parties sur un autre appareil
help.md#keyboard: |
  raccourcis clavier
  utiliser le compteur sur un pc
  saisir sans la souris
  quelle touche pour celui qui a fini
  pavé numérique
  ctrl z

glossary.md: |
  glossaire
  les mots en anglais
  traduction des termes du jeu
  lexique et vocabulaire
glossary.md#game: |
  différence entre manche et partie
  round en français
glossary.md#cards: |
  définition de la grille
  que veulent dire draw pile et discard pile
glossary.md#moves: |
  piocher en anglais
  que veut dire flip
glossary.md#points: |
  que veut dire finisher
  décompte en anglais
glossary.md#other-games: |
  star card en français
  carte action en anglais

learn.md: |
  tutoriel
  apprendre pas à pas
  leçon pour débutant
  expliquer le jeu à des enfants
  apprendre en cinq minutes
  une démonstration
learn.md#learn-questions: |
  quiz
  tester mes connaissances

strategy.md: |
  stratégie
  des astuces
  comment gagner plus souvent
  je perds tout le temps
  c’est que de la chance
  meilleure tactique
  conseils pour bien jouer
  comment progresser
strategy.md#keep: |
  quelles cartes vaut-il mieux garder
  ça vaut le coup de garder un 5
  un 4 c’est une bonne carte
  à partir de quelle valeur on jette
  est-ce malin de remplacer un 3
  quelles valeurs conserver
strategy.md#take: |
  vaut-il mieux piocher ou prendre la défausse
  quand la défausse est-elle intéressante
  ça vaut le coup de ramasser un 4
  quel tas est le meilleur choix
strategy.md#chase: |
  ça vaut le coup de tenter une colonne
  j’ai deux 12, j’attends le troisième
  faut-il garder une paire
  viser des colonnes de grosses cartes
  quand renoncer à une colonne
  astuce pour faire des colonnes
strategy.md#finish: |
  quel est le bon moment pour fermer
  est-ce intéressant de finir le premier
  combien d’avance pour terminer
  c’est risqué de fermer
  vaut-il mieux finir vite ou attendre
  probabilité d’être doublé
  quand vaut-il mieux fermer
  le bon moment pour finir
strategy.md#method: |
  comment les stratégies ont été testées
  d’où sortent ces pourcentages
  combien de parties simulées
  c’est quoi le joueur habituel
  refaire la simulation
