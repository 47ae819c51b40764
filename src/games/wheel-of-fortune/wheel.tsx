import { h, type VNode } from '@stencil/core';
import type { Translate } from '../../locales/translate';
import { oval } from '../../ui/drawing';
import type { Wedge } from './moves';
import type { WheelTexts } from './game';
import { wedgeName } from './messages';

const RADIUS = 92;
/** The room for a label, between the hub and the rim. */
const LABEL_LENGTH = 60;
const COLOURS = 5;

const onCircle = (degrees: number, radius: number): [x: number, y: number] => [
  +(radius * Math.sin((degrees * Math.PI) / 180)).toFixed(2),
  +(-radius * Math.cos((degrees * Math.PI) / 180)).toFixed(2),
];

function drawFace(wedges: Wedge[], labels: string[]): VNode {
  const step = 360 / wedges.length;
  const [x, y] = onCircle(step / 2, RADIUS);
  const slice =
    wedges.length > 1 ? `M0 0L${-x} ${y}A${RADIUS} ${RADIUS} 0 0 1 ${x} ${y}z` : oval(0, 0, RADIUS);
  return (
    <svg viewBox="-100 -100 200 200">
      <circle class="rim" r="99" />
      {wedges.map((wedge, at) => {
        const label = labels[at];
        // A long label reaches the hub, where the wedge is narrow.
        const isLong = label.length > 6;
        const size = Math.min(15, (isLong ? 165 : 250) / wedges.length, (LABEL_LENGTH * 1.7) / label.length);
        // The last wedge lies beside the first, so it must not share its colour.
        const colour = at === wedges.length - 1 && at % COLOURS === 0 ? 2 : at % COLOURS;
        return (
          <g
            class={`wedge ${typeof wedge === 'number' ? `colour-${colour}` : wedge}`}
            transform={`rotate(${at * step})`}
          >
            <path d={slice} />
            <text
              transform={`translate(0 ${-RADIUS + 7})rotate(-90)`}
              font-size={size.toFixed(1)}
              {...(isLong && { textLength: LABEL_LENGTH, lengthAdjust: 'spacingAndGlyphs' })}
            >
              {label}
            </text>
          </g>
        );
      })}
      <path
        class="pegs"
        d={wedges.map((_, at) => oval(...onCircle((at + 0.5) * step, 95.5), 1.9)).join('')}
      />
      <circle class="rim" r="19" />
      <path class="pegs" d="M0-13l3.8 8.2 8.9 1-6.6 6.1 1.8 8.8L0 6.7l-7.9 4.4 1.8-8.8-6.6-6.1 8.9-1z" />
    </svg>
  );
}

const faces = new WeakMap<object, [labels: string, face: VNode]>();

/** A game's face is drawn again only where its language changes. */
function Face({ settings, t }: Pick<WheelProps, 'settings' | 't'>): VNode {
  const labels = settings.wedges.map((wedge) => wedgeName(wedge, t));
  if (faces.get(settings)?.[0] !== labels.join())
    faces.set(settings, [labels.join(), drawFace(settings.wedges, labels)]);
  return faces.get(settings)![1];
}

export interface WheelProps {
  /** Each game has its own object. */
  settings: { wedges: Wedge[] };
  /** The index of the wedge that is, or will be, under the pointer. */
  wedge: number;
  isSpinning: boolean;
  onPress: () => void;
  t: Translate<WheelTexts>;
}

/** The disc is an HTML element, so that the compositor can turn it without repainting. */
export const Wheel = ({ settings, wedge, isSpinning, onPress, t }: WheelProps): VNode => (
  <div key="wheel" class={{ art: true, spinning: isSpinning }} onClick={onPress}>
    <div
      part="wheel"
      class="wheel"
      role="img"
      aria-label={isSpinning ? t('spinning') : t('wheel', { wedge: wedgeName(settings.wedges[wedge], t) })}
    >
      <div class="disc" style={{ rotate: `${(-360 * wedge) / settings.wedges.length}deg` }}>
        <Face settings={settings} t={t} />
      </div>
      <i class="pointer">
        <svg viewBox="0 0 20 24">
          <path d="M10 23L3 11a8 7 0 1 1 14 0z" />
        </svg>
      </i>
    </div>
  </div>
);
