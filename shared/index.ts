export { CrapsDice, playCraps, SingleDie } from './exercises/dice.js';
export { GuessingGame } from './exercises/guessing-game.js';
export { Maze } from './exercises/maze.js';
export { randomShapes } from './exercises/shapes.js';
