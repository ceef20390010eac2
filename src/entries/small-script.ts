/** `dist/sprite-applet.js`: the tag alone. */
import { isInCharge } from './tag.js';
import { adviseFullScript } from '../elements/advice.js';

const FOR_THE_FULL_SCRIPT = 'applet,[type*=x-java i],[classid^=java i],[data-sprite-applet]';

function checkPage(): void {
  if (isInCharge && document.querySelector(FOR_THE_FULL_SCRIPT)) adviseFullScript();
}

if (document.readyState === 'complete') checkPage();
else addEventListener('load', checkPage);
