import { mount } from '../ui/mount.js';
import { pupilText } from '../text/pupil.js';
import { App } from './app.js';
import './player.css';

mount(<App />, pupilText);
