// Runs every test, the longest first.

import "./worker.test.js";
import "./play.test.js";
import "./board.test.js";
import { runScenarios } from "./scenario.js";

await runScenarios();
