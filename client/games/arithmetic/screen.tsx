import { stepsScreen } from '../steps/screen.js';
import { look, written } from './look.js';

export default stepsScreen({ ...look, brief: written });
