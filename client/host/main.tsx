import { teacherText } from '../text/teacher.js';
import { mount } from '../ui/mount.js';
import { App } from './app.js';
import { followLink } from './navigation.js';
import './host.css';

mount(<App />, teacherText);

document.addEventListener('click', followLink);
