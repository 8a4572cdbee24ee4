# How the search reads this language. Case, accents and word endings do not count.
#   stemmer: one of @orama/stemmers, or nothing.
#   ignored: small words, which count for little.
#   weak: question words, and words that nearly every rule has.
#   numbers: each number, then the words for it.
#   synonyms: on each line, words and phrases that mean the same at the table. 1..9 is a range.
#     The first lines group the numbers that are alike in a question: players, cards, scores, totals.
stemmer: french
ignored: >
  le la les l un une des de du d à au aux et ou mais en dans sur est sont a ai as ont y ya il ils
  elle on je j tu nous vous mon ma mes ton ta tes son sa ses leur leurs notre nos votre vos se s
  me m ce c ça cet cette ces que qu si pour avec t ne n par être été était suis avoir alors donc
  celui celle lui moi cas svp aussi
  papa maman mamie papi papy frère sœur femme mari tonton tata
weak: >
  servent savoir décider après avant nb toujours jamais vraiment juste seulement autorisé permis
  qui quoi quand comment combien quel quelle quels quelles pourquoi peut peux puis pouvons droit
  possible faire fait skyjo carte jeu jouer joue règle joueur quelqu pas plus tout tous toutes
  même passe mettre met encore déjà bien sert veut va
numbers: >
  0 zéro, 2 deux, 3 trois, 4 quatre, 5 cinq, 6 six, 7 sept, 8 huit, 9 neuf, 10 dix, 11 onze, 12 douze,
  13 treize, 15 quinze, 20 vingt, 50 cinquante, 100 cent
synonyms: |
  3..8
  9..12
  13..94
  5..94
  95..140
  tous les deux, toutes les deux, aussi, chacun
  pioche, talon, pile, tas, paquet
  paquet, boîte
  défausse, poubelle, rebut, pot, écart, fosse, pile visible, tas visible
  défausser, jeter, jette, rejeter, refuser, veux pas, veut pas, voulez pas, débarrasser
  piocher, tirer
  prendre, pris, prise, prend, prends, prenez, ramasser
  reposer, remettre, remets, remet, rejeter, rendre
  reprendre, reprends, récupérer, annuler, revenir en arrière, changer d’avis
  échanger, remplacer, changer, troquer, permuter
  réorganiser, déplacer, bouger, intervertir, inverser, changer de place
  retourner, révéler, découvrir, découvre, dévoiler, montrer
  visible, face visible, découverte, déjà retournée, à l’endroit, ouverte
  cachée, face cachée, non retournée, pas retournée, à l’envers, à l’aveugle
  regarder, voir, vu, vue, zieuter, soulever, coup d’œil
  finir, fini, finit, finissent, fermer, fermeture, terminer, clôturer, clore, sortir, finisseur, finir en premier, finir le premier
  fin, arrêter, terminer, stop
  fin de manche, termine une manche, termine la manche, finir une manche, finir la manche, fin de la manche, décompte
  fin de partie, fin de la partie, fin du jeu
  dernier tour, joue encore, jouent encore, tour de table, rejouer, rejoue, encore un tour, tour de plus, tour supplémentaire, dernier coup
  dernier, dernière
  premier, première, 1er, 1ère
  manche, round, mène
  commencer, débuter, démarrer, entamer, premier joueur, joue en premier, premier à jouer
  début, départ, commencer
  deuxième, 2ème, 2e, second, seconde, suivant, prochaine, nouvelle, d’après
  égalité, ex æquo, exæquo, execo, exequo, ex equo, égal, égaux, même score, même total, même somme, même nombre de points, autant, match nul, départager
  identique, pareil, pareille, même valeur, même chiffre, même numéro, mêmes cartes, semblable
  brelan, trois 1, trois 2, trois 3, trois 4, trois 5, trois 6, trois 7, trois 8, trois 9, trois 10, trois 11, trois 12, trois fois, 3 fois, alignées, triplé, trio, trois cartes identiques, 3 cartes identiques, trois cartes pareilles, 3 cartes pareilles, 3 pareilles, trois pareilles, 3 mêmes, trois mêmes
  colonne, vertical, verticale
  ligne, rangée, horizontal, horizontale, rang
  suite, se suivent, 1 2 3, consécutives, séquence
  retirer, retrait, enlever, supprimer, éliminer, faire sauter, sauter, virer, ôter, disparaître, annuler
  garder, conserver, laisser, rester
  doubler, doublement, x2, 2x, fois 2, fois deux, multiplier, pénalité, malus, pénalisé, sanction
  négatif, −17..−3, négative, en dessous de zéro, en dessous de 0, sous zéro, moins de zéro, moins de 0, 0 ou moins, zéro ou moins
  −2, moins 2, moins deux
  −1, moins 1, moins un
  plus de huit, plus de 8, 9 joueurs, 10 joueurs, 11 joueurs, 12 joueurs, 9 personnes, 10 personnes, 12 personnes, jouer à 9, jouer à 10, jouer à 12, nombreux, grand groupe
  deux joueurs, 2 joueurs, jouer à deux, jouer à 2, à deux, à 2, duo, duel, en couple
  joueur, personnes, participant
  score, points, pts
  total, totaux, cumul
  compter, comptage, décompte, calculer, calcul, additionner, somme
  gagner, gagnant, vainqueur, victoire, emporte, remporter
  perdre, perdant, perdu, perd
  plus petit, plus bas, plus faible, le moins, minimum, min, inférieur
  plus grand, plus fort, plus forte, plus haut, plus gros, plus élevé, maximum, max, maxi, pire
  atteindre, atteint, arriver, dépasser, franchir
  tout juste, exactement, 100 pile, pile poil
  obligé, obligatoire, forcé, dois, doit, devez, faut
  passer, pas jouer, passer son tour, passer mon tour, sauter son tour, sauter mon tour, ne rien faire
  vide, épuisée, plus de cartes, plus de pioche, plus rien
  mélanger, remélanger, battre les cartes, rebattre, brasser
  distribuer, distribution, donne, donner
  mise en place, installation, préparation, préparer, disposer, disposition, placer
  grille, tableau, plateau
  but, objectif, principe
  comment jouer, comment sa marche, comment sa se joue, comment ça fonctionne, comment on joue, comment ça se joue, comment se joue, comment ça marche, comment joue t on
  combien de temps, durée, dure, longtemps, minutes
  âge, ans
  enfant, les petits, gamin, junior
  courte, rapide, raccourcir, vite, express
  règle maison, variante, alternative
  erreur, trompé, accident, accidentellement, sans faire exprès, pas fait exprès, mégarde, inadvertance, maladresse, faute, mal, faux, mauvais
  oublié, oubli, pas vu, pas remarqué, trop tard, raté, loupé
  pas son tour, pas mon tour, pas à lui, pas à elle, pas à moi, avant son tour, hors tour, hors de son tour, à la place d’un autre, mauvais ordre
  corriger, modifier, rectifier, réparer
  retarder, attendre, temporiser, repousser, éviter, faire durer
  annoncer, dire, crier, déclarer
  bonus, prime, récompense
  sens, horaire, aiguilles, direction
  ordinaire, normal, normales, classique, standard, traditionnel, de base, tarot
  différence, différent, vs, comparer, par rapport
  prononcer, prononciation
  veut dire, signifie, signification, nom, appelle
  voyage, poche, mini
  étoile, joker, star
  restantes, non jouées, non utilisées, pas utilisées, inutilisées, en main
  vierge, blanche
  météore, météorite
  notice, livret, mode d’emploi, manuel, instructions
  imprimer, imprimable, impression, pdf, télécharger, papier
  feuille de score, feuille de marque, feuille de points, fiche de score, grille de score, tableau de score, bloc, carnet
  aide de jeu, aide-mémoire, mémo, antisèche, fiche
  compteur, compteur de points, calculatrice, calculateur, appli, application, noter
  hors ligne, hors connexion, sans internet, sans réseau, sans connexion, wifi, offline, installer
  stratégie, astuce, tactique, technique, conseils, truc
  ordinateur, ordi, bot, ia, robot, solo, tout seul
  entraînement, entraîner, essai, essayer
  inventé, créé, créateur, auteur, inventeur
  combien de joueurs, 3 joueurs, jouer à 3, 4 joueurs, jouer à 4, 5 joueurs, jouer à 5, 6 joueurs, jouer à 6, 7 joueurs, jouer à 7, 8 joueurs, jouer à 8, jouer à trois, jouer à quatre, jouer à six, nb de joueurs, nb joueurs, nombre de joueurs, combien de personnes, à combien on joue, jouer à combien
  par joueur, par personne, chacun, chaque joueur
  qui gagne, qui a gagné, qui l’emporte
  tout retourné, toutes les cartes retournées, toutes ses cartes, toutes mes cartes, plus de carte cachée, tout découvert, dernière carte
  combien de manches, nombre de manches, combien de tours, combien de parties
  seuil, limite, jusqu’à combien, en combien de points, à combien de points, palier
  voler, voleur, piquer
  battu, pas gagné, gagne pas, perd la manche, fait mieux, a moins, moins que moi, pas le plus petit, pas le moins, pas le plus bas
  vaut, valent, valeur, rapporte
  en trop, de trop, au lieu de
  adversaire, autre joueur, voisin, quelqu’un d’autre
  pioche vide, pioche finie, pioche est finie, pioche terminée, fin de la pioche, plus de pioche
  téléphone, tel, portable, smartphone, iphone, tablette, appareil
  saisir, taper, entrer, rentrer, inscrire, écrire, marquer
