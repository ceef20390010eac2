import { SpriteApplet } from 'sprite-applet';
import { DisplayCache } from 'sprite-applet/engine';
import * as legacy from 'sprite-applet/legacy';
import { SpriteActor } from 'sprite-applet/scene';

const tag: SpriteApplet = document.createElement('sprite-applet');
const actor: SpriteActor = document.createElement('sprite-actor');
const picture: Blob = await tag.snapshot();

tag.spritecount = actor.position.x + picture.size;
tag.draw = (cache) => void (cache satisfies DisplayCache);

tag.frames = '0-3';
tag.spritename = ['a.png', 'b.png'];
tag.spritedelay = '100|50';
tag.framewidth = '8px';
tag.loop = 'false';
tag.atlas = { frames: [] };
actor.attach = null;
tag.frames satisfies number[] | undefined;
tag.spritename satisfies string | undefined;

// @ts-expect-error: a count is a number.
tag.spritecount = [];
// @ts-expect-error: there is no such direction.
actor.direction = 'sideways';
// @ts-expect-error: the entry has types, and this is not among them.
void legacy.nothing;
