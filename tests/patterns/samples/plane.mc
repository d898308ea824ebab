[M2] (Lifebreak)
#R B36/S23
#G 5000000400
#N Sample
#C Lifebreak frame: -20 -4 40 9
$$$$..*$...*$.***$
4 1 0 0 0
5 2 0 0 0
6 0 0 0 3
7 0 0 0 4
8 0 0 0 5
