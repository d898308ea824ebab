[M2] (Lifebreak)
#R Swap
#N Sample
1 0 0 1 2
2 0 0 0 1
3 0 0 0 2
4 0 0 0 3
1 0 0 0 1
2 0 0 5 0
3 0 0 6 0
4 0 0 7 0
5 4 8 0 0
#T @RULE Swap
#T @TABLE
#T n_states:3
#T neighborhood:oneDimensional
#T symmetries:none
#T var a={0,1,2}
#T var b={0,1,2}
#T 1,a,b,2
#T 2,a,b,1
