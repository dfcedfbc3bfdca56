[M2]
#R LifeHistory
1 1 2 0 3
1 4 5 0 0
2 1 2 0 1
3 3 0 0 3
4 4 0 4 0
