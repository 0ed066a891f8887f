//go:build !tune

package search

//go:generate go run tabiya/internal/engine/tune/generate params.go params_tune.go

// The parameters of the full search and of its clock. This is the only list:
// "go generate" writes params_tune.go from it, in which each is a variable and a
// UCI option of the same name. A comment starts with the option's range.
//
// Scores are in the evaluation's units, depths in plies, and reductions in
// 1024ths of a ply unless they say otherwise.
//
// Most reductions and history weights were tuned by SPSA with the self-play network, at
// about 5,000 nodes a move. The main margins and reductions were then moved along their
// gradient with the built-in one, from 5,000 games at 0.4+0.004, which shows only
// large errors; of settings that played alike, those that solve more of the Arasan suite were kept.
// Most depth limits, and most of the clock's numbers, are set by judgement.

// Aspiration windows, in iterate.go.
const (
	aspirationDepth              = 4   // 2 to 8
	aspirationWindow       Score = 10  // 3 to 60
	aspirationScoreDivisor Score = 32  // 8 to 128: a larger score gets a wider window
	aspirationGrowth       Score = 50  // 25 to 150, percent with each failure
	aspirationJump         Score = 100 // 20 to 300: a score this far from the average starts a new one
	failHighReductionLimit       = 5   // 0 to 8, in plies
)

// The pruning of whole nodes, in prune.go.
const (
	reverseFutilityDepth           = 8   // 0 to 14
	reverseFutilityMargin    Score = 54  // 20 to 160, a ply
	reverseFutilityImproving Score = 40  // 0 to 160, off the margin
	razoringDepth                  = 4   // 0 to 7
	razoringMargin           Score = 200 // 80 to 500, a ply
	longMatePlies                  = 16  // 8 to 32
	winningScore             Score = 700 // 300 to 2000

	nullMoveDepth                   = 3  // 1 to 6
	nullMoveMargin            Score = 11 // 0 to 60, a ply
	nullMoveReduction               = 4  // 2 to 6, in plies
	nullMoveDepthDivisor            = 4  // 2 to 8: plies of depth for each further ply
	nullMoveSurplus           Score = 95 // 40 to 400, above beta for each further ply
	nullMoveSurplusLimit      Score = 3  // 0 to 6, in plies
	zugzwangMoves                   = 12 // 0 to 24: with one piece and no more moves than this, a side may not pass
	nullMoveVerificationDepth       = 12 // 6 to 20
	nullMoveVerificationSpan        = 75 // 25 to 100, percent of the depth without null moves

	probCutDepth           = 5   // 3 to 8
	probCutMargin    Score = 108 // 50 to 400
	probCutReduction       = 4   // 3 to 6, in plies
)

// The pruning of moves, in prune_moves.go and quiesce.go.
const (
	lateMoveBase                = 5    // 1 to 8
	lateMoveScale               = 15   // 8 to 32, in 16ths of a move, a ply squared
	lateMoveNotImproving        = 68   // 25 to 100, percent of the moves
	lateMoveHistory             = 7    // 0 to 16, in 32nds of a move, for each 1024 of history
	futilityDepth               = 8    // 0 to 14
	futilityBase          Score = 50   // 15 to 300
	futilityMargin        Score = 55   // 20 to 200, a ply
	captureFutilityDepth        = 5    // 0 to 10
	captureFutilityMargin Score = 65   // 20 to 250, a ply
	historyPruningDepth         = 4    // 0 to 8
	historyPruningMargin        = 3400 // 1000 to 8000, a ply
	quietSEEMargin        Score = 22   // 5 to 60, a ply squared
	noisySEEMargin        Score = 115  // 40 to 200, a ply
	quiescenceFutility    Score = 90   // 30 to 350
	quiescenceMoves             = 3    // 1 to 8
)

// Extensions, in extend.go.
const (
	extensionReach               = 2  // 1 to 4, times the root's depth
	checkExtensionDepth          = 2  // 0 to 8
	forcingReplies               = 2  // 0 to 4: the most that a forcing check leaves
	singularDepth                = 6  // 4 to 10
	singularDepthSlack           = 3  // 1 to 5: how much shallower the entry may be
	singularMargin         Score = 13 // 4 to 48, in 16ths, a ply
	doubleExtensionMargin  Score = 11 // 3 to 60
	tripleExtensionMargin  Score = 50 // 15 to 200
	lowDepthSingularMargin Score = 15 // 0 to 100
	negativeExtension            = 2  // 0 to 3
)

// Reductions, in reduce.go.
const (
	internalReductionDepth       = 4    // 2 to 10
	reductionDepth               = 2    // 2 to 5
	reductionBase                = 888  // 0 to 2000
	reductionScale               = 420  // 250 to 700, times ln(depth) times ln(move number)
	lateMoveDiscount             = 230  // 0 to 1000: what LMR takes off those, and pruning does not
	noisyReductionDiscount       = 1147 // 0 to 2500
	cutNodeReduction             = 1480 // 0 to 2500
	pvDiscount                   = 576  // 0 to 2500
	ttPVDiscount                 = 500  // 0 to 2500
	deepPVDiscount               = 800  // 0 to 2000
	lowPlies                     = 4    // 0 to 8
	lowPlyDiscount               = 1000 // 0 to 2000
	kingZoneDiscount             = 1000 // 0 to 2000
	notImprovingReduction        = 1138 // 0 to 2500
	noisyHashMoveReduction       = 632  // 0 to 2500
	checkDiscount                = 847  // 0 to 2500
	hashFailLowReduction         = 387  // 0 to 1500
	killerDiscount               = 1005 // 0 to 2500
	manyCutoffs                  = 2    // 1 to 6
	manyCutoffsReduction         = 960  // 0 to 2500
	historyDiscount              = 66   // 30 to 250, for each 1024 of history
	correctionDiscount           = 11   // 0 to 30, for each unit of correction beyond the usual
	usualCorrection        Score = 15   // 0 to 60
	deeperResearchMargin   Score = 30   // 10 to 120
	deeperResearchScale    Score = 2    // 0 to 8, a ply
	shallowerResearchScale Score = 1    // 0 to 4, a ply
	hindsightReduction           = 3    // 1 to 5, in plies
	hindsightMargin        Score = 36   // 10 to 200
)

// Move ordering, in picker.go, threats.go, history.go and history_update.go.
const (
	victimPriority        = 16    // 4 to 40, times the victim's value
	captureHistoryDivisor = 2     // 1 to 8
	seeThresholdDivisor   = 128   // 32 to 512, of a capture's priority
	escapePriority        = 10048 // 0 to 20000
	checkPriority         = 5595  // 0 to 20000

	butterflyWeight   = 20 // 0 to 40, in 16ths, as are the next four
	counterWeight     = 18 // 0 to 40
	followUpWeight    = 20 // 0 to 40
	farFollowUpWeight = 8  // 0 to 32
	pawnHistoryWeight = 9  // 0 to 32

	historyBonusScale = 246  // 80 to 500, a ply
	historyBonusLimit = 1900 // 800 to 4000
	historyMalusScale = 299  // 80 to 500, a ply
	historyMalusLimit = 1600 // 800 to 4000
	gainBonusScale    = 6    // 0 to 24, times the gain
	gainBonusLimit    = 1200 // 300 to 3000
	gainMalusLimit    = 800  // 200 to 3000
	earlyMoves        = 4    // 1 to 8
	agingNodes        = 4000 // 1000 to 50000
)

// The corrections to the evaluation, in correction.go.
const (
	correctionWeight     Score = 58   // 0 to 160: the most that each table adds
	correctionBonusScale       = 3    // 1 to 8, times the error, a ply
	fewMen                     = 7    // 4 to 12: with no more men than this, a correction may only shrink a lead
	correctionBonusLimit       = 4096 // 1024 to 8192
)

// The scaling by the halfmove clock, in fifty_moves.go.
const (
	fiftyMoveScale     Score = 256 // 128 to 512: the halfmove clock that would leave nothing
	leastProgressScale Score = 16  // 0 to 64, out of that
	shufflePlies             = 16  // 8 to 32: a run of reversible moves that is not yet shuffling
	shuffleWeight            = 9   // 0 to 16: how many plies of the clock each further one adds
	clockKeyPlies            = 8   // 4 to 16
)

// Thread voting, in smp.go.
const (
	voteBase Score = 10 // 1 to 50: the vote of the worst line, a ply
)

// Time management, in time_limits.go.
const (
	openingMovesLeft = 30  // 10 to 50, at the first move
	endingMovesLeft  = 15  // 8 to 30, from endingMove on
	endingMove       = 30  // 15 to 60
	movesToGoLimit   = 30  // 15 to 60
	incrementPercent = 75  // 30 to 100, of what the overhead leaves
	softLimitPercent = 75  // 40 to 100, of a move's share
	hardLimitPercent = 400 // 150 to 700, of a move's share
	clockPercent     = 50  // 20 to 75: the most for one move
	movesToGoPercent = 75  // 50 to 90: the same, when a control is due
	poolPercent      = 10  // 2 to 30, of the clock, that later overheads cannot claim

	advanceIncrementPercent = 110 // 10 to 250: what a move spends of later increments,
	advancePoolPercent      = 70  // 10 to 150: but at most this much of its part of the clock
)

// The scaling of the soft limit, in time_manager.go. The factors are in percent.
const (
	timeManagerDepth = 5 // 2 to 10

	timeStability0 = 170 // 100 to 300, for a new best move
	timeStability1 = 135 // 80 to 220, for one that one iteration has kept
	timeStability2 = 115 // 70 to 180
	timeStability3 = 100 // 60 to 150
	timeStability4 = 90  // 50 to 130
	timeStability5 = 85  // 40 to 120, and longer

	timeEffortBase  = 210 // 190 to 300
	timeEffortSlope = 155 // 80 to 180, off that for a move with all the nodes

	timeLevel   = 80  // 50 to 120, at a score of 0
	timeInDoubt = 140 // 80 to 220, at the score that wins half of the games
	timeDecided = 80  // 50 to 120, from three times that

	timeDropScore   Score = 65  // 25 to 300: the drop that would double the time
	timeDropMin           = 85  // 50 to 100
	timeDropMax           = 150 // 100 to 250
	timeScoreWeight Score = 2   // 0 to 6: the weight of older scores against the latest
)
