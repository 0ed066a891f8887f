// What the page and package protocol say to each other. The page holds no chess: it
// draws these, and sends back what the person asks for.

/** @typedef {"white" | "black"} Side */

/**
 * A position, and the move that led to it.
 * @typedef {object} Ply
 * @property {string} board FEN's letter or a dot for each square, from a1 to h8
 * @property {string} fen
 * @property {Side} turn
 * @property {string} check the square of a king in check
 * @property {Record<Side, string>} taken the pieces that each side has captured
 * @property {number} lead White's, in pawns
 * @property {number} fifty moves towards the fifty-move rule
 * @property {Record<Side, number>} [clocks] in milliseconds, in a timed game
 * @property {number} number of the move
 * @property {string} uci
 * @property {string} san
 * @property {string} words
 * @property {string} from
 * @property {string} to
 * @property {string} comment
 */

/**
 * A legal move. It carries its result, so that it shows without a wait.
 * @typedef {object} Move
 * @property {string[]} targets the squares that ask for it
 * @property {boolean} captures
 * @property {string} promotion the new piece's letter
 * @property {Ply} ply
 */

/** @typedef {{ from: string, to: string }} Arrow */

/**
 * @typedef {object} Game
 * @property {Ply[]} plies from the start
 * @property {Move[]} legal empty unless it is a person's move
 * @property {string} headline
 * @property {string} opening
 * @property {Record<Side, { name: string, detail: string, clock: number }>} players
 * @property {Side | ""} running whose clock runs
 * @property {Side} orientation
 * @property {Settings} settings
 * @property {string} start the first position, unless it is the usual one
 * @property {string} fileName for a download of it
 * @property {string} unsaved the warning, for as long as saving fails
 * @property {Record<Side, string>} resigning what comes of it, for each side
 * @property {boolean} over
 * @property {boolean} thinking
 * @property {boolean} paused
 * @property {boolean} offered it was left unfinished, and waits to be taken up
 * @property {boolean} inProgress
 * @property {boolean} reviewing
 * @property {Record<"undo" | "hint" | "swap" | "claim" | "end" | "pause" | "review", boolean>} can
 * @property {Review | null} review
 * @property {ResumePoint} resumePoint
 */

/**
 * @typedef {object} Settings
 * @property {string} level
 * @property {string} color
 * @property {number} minutes
 * @property {number} increment
 * @property {boolean} chess960
 * @property {boolean} random the color was drawn, and is drawn again for the next game
 * @property {boolean} setUp the game began from a position that was given
 */

/**
 * Go's part of it has more, which the page only hands back.
 * @typedef {object} ResumePoint
 * @property {string} pgn
 * @property {number} [elapsed] the milliseconds for which the clock ran on
 * @property {boolean} [away] nobody may be there to see the game come back
 */

/**
 * @typedef {object} Review
 * @property {{ name: string, accuracy: number | null, counts: number[] }[]} players
 * @property {Verdict[]} plies from the start
 */

/**
 * @typedef {object} Verdict
 * @property {number} chances White's, from 0 to 100
 * @property {string} score
 * @property {string} judgement
 * @property {string} glyph
 * @property {string} explanation
 * @property {string} unanswered that of a marked move, with nothing of the better one
 * @property {Arrow | null} better
 */

/**
 * The game's moves with every variation. A parent comes before its children, and those are in order.
 * @typedef {object} Tree
 * @property {{ ply: Ply, parent: number, glyph: string, before: string }[]} nodes
 * @property {string} pgn empty unless a person has worked on it
 * @property {boolean} isGame that PGN has the game's moves as its main line
 * @property {boolean} canUndelete
 * @property {string} unsaved for the tab to keep, for as long as saving fails
 * @property {string} warning
 */

/**
 * A position being set up. Go's part of it has more, which the page only hands back.
 * @typedef {object} Draft
 * @property {string} board as in a ply
 * @property {boolean} blackToMove
 * @property {boolean} chess960
 * @property {string[]} castling the squares of the rooks
 * @property {string} enPassant
 * @property {number} halfmoves towards the fifty-move rule
 */

/** @typedef {{ score: string, chances: number, text: string, uci: string, arrow: Arrow }} Line */
/** @typedef {{ title: string, rows: string[][] }} SearchLog */
/** @typedef {{ title: string, entries: { term: string, piece: string, text: string }[] }} Section */

/**
 * @typedef {object} Welcome
 * @property {{ name: string, rating: string }[]} levels
 * @property {number} minRating
 * @property {number} maxRating
 * @property {number} maxBytes of a file to load
 * @property {Section[]} rules
 */

/**
 * What a message holds, by its type.
 * @typedef {object} Messages
 * @property {Welcome} welcome
 * @property {{ game: Game, tree: Tree | null, began: boolean, hint: Arrow | null, notes: string[], problems: string[], spoken: string[] }} game
 * @property {{ text: string }} refused
 * @property {{ error: string, choices: string[], confirm: boolean }} loaded
 * @property {{ legal: Move[], opening: string, outcome: string, value: { score: string, chances: number } | null }} position
 * @property {{ depth: number, lines: Line[], searchLog: SearchLog }} lines
 * @property {{ text: string }} retry
 * @property {{ percent: number }} reviewing
 * @property {SearchLog} searchLog
 * @property {{ title: string, fen: string, rows: string[][] }} comparison
 * @property {{ draft: Draft, fen: string, error: string, castlings: { rook: string, name: string }[], enPassants: string[] }} draft
 * @property {{ rows: string[][], result: string }} perft
 * @property {{ rows: string[][] }} tally
 */

/**
 * What a connection tells the page. connection.js has one to `tabiya web`, and in
 * the static site one to a Worker.
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(text: string) => void} received
 * @property {(why: string, progress?: number | null) => void} waiting
 *   progress is from 0 to 1, or null if nothing more will happen
 * @property {(progress: number) => void} loadingNetwork the board works meanwhile
 */

/** @typedef {(listener: Listener) => (text: string) => void} Connect */

export {};
