package search

// The margins of the full search. They are variables only so that the tune
// build can set them (see params_tune.go). Scores are in the evaluation's
// units, depths in plies, and reductions in 1024ths of a ply.
var (
	aspirationWindow Score = 16

	reverseFutilityDepth        = 8
	reverseFutilityMargin Score = 70 // a ply
	razoringDepth               = 4
	razoringMargin        Score = 280 // a ply
	nullMoveReduction           = 4
	nullMoveSurplus       Score = 180 // above beta, for each further ply
	mateHuntLead          Score = 700

	lateMoveBase               = 3
	futilityDepth              = 8
	futilityBase         Score = 110
	futilityMargin       Score = 90 // a ply
	historyPruningDepth        = 4
	historyPruningMargin       = 3000 // a ply
	quietExchangeMargin  Score = 22   // a ply squared
	noisyExchangeMargin  Score = 90   // a ply
	quiescenceFutility   Score = 140

	singularDepth               = 6
	singularMargin        Score = 20 // in 16ths, a ply
	doubleExtensionMargin Score = 18

	reductionBase                = 900
	reductionScale               = 440 // times ln(depth) times ln(move number)
	noisyReductionDiscount       = 1100
	cutNodeReduction             = 1500
	pvDiscount                   = 700
	formerPVDiscount             = 500
	notImprovingReduction        = 700
	noisyHashMoveReduction       = 700
	checkDiscount                = 900
	historyDiscount              = 110 // for each 1024 of history
	deeperResearchMargin   Score = 50

	escapePriority = 8000
	checkPriority  = 8000

	historyBonusScale = 220 // a ply
	historyBonusLimit = 1900
	historyMalusScale = 240 // a ply
	historyMalusLimit = 1600

	correctionWeight Score = 56 // the most that each table adds
)
