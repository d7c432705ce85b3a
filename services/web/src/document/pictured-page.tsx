import type { Source } from "@formwright/contracts/draft";
import type { Field } from "@formwright/contracts/form";
import type { Box } from "@formwright/page/geometry";
import { type CSSProperties, type PointerEvent, type ReactNode, useState } from "react";
import { Waiting } from "../common/feedback.tsx";
import { t } from "../common/language.ts";
import { clicked, dragged, sourceOf, type Word } from "./picking.ts";

/** What a click or a drag on the document fills. */
export interface Picker {
  field: Field;
  pick: (source: Source) => void;
}

type Point = [x: number, y: number];

/** A press that moves less than this share of the page is a click. */
const LEAST_DRAG = 0.006;
/** A finger wavers more. If it goes further it is moving the page, and picks nothing. */
const LEAST_SWIPE = 0.015;

const placed = ([left, top, right, bottom]: readonly number[]): CSSProperties => ({
  left: `${left! * 100}%`,
  top: `${top! * 100}%`,
  width: `${(right! - left!) * 100}%`,
  height: `${(bottom! - top!) * 100}%`,
});

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}

function strokeOf([x0, y0]: Point, [x1, y1]: Point, least = LEAST_DRAG): Box | null {
  if (Math.hypot(x1 - x0, y1 - y0) < least) return null;
  return [Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1)];
}

interface Props {
  page: number;
  image: string;
  /** Width over height, as far as it is known before the picture has come. */
  aspect: number;
  words: Word[];
  outlines: number[][];
  picker?: Picker;
  onFail: () => void;
}

export function PicturedPage({ page, image, aspect, words, outlines, picker, onFail }: Props): ReactNode {
  const [pressed, setPressed] = useState<Point>();
  const [pointer, setPointer] = useState<Point>();
  const [trueAspect, setTrueAspect] = useState<number>();
  const stroke = pressed && pointer ? strokeOf(pressed, pointer) : null;
  const wordsMeant = (at: Point): Word[] => {
    const box = pressed && strokeOf(pressed, at);
    return box ? dragged(words, box) : clicked(words, picker!.field, ...at);
  };

  const wordsTapped = (from: Point, to: Point): Word[] =>
    strokeOf(from, to, LEAST_SWIPE) ? [] : clicked(words, picker!.field, ...from);
  const isTouch = ({ pointerType }: PointerEvent): boolean => pointerType === "touch";

  const handlers = picker && {
    "data-picks": true,
    // The focus stays in the field that is being filled.
    onMouseDown: (event: React.MouseEvent) => event.preventDefault(),
    onPointerDown: (event: PointerEvent) => {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      setPressed(pointOf(event));
    },
    onPointerMove: (event: PointerEvent) => setPointer(isTouch(event) ? undefined : pointOf(event)),
    onPointerLeave: () => setPointer(undefined),
    onPointerCancel: () => setPressed(undefined),
    onPointerUp: (event: PointerEvent) => {
      if (!pressed) return;
      const meant = isTouch(event) ? wordsTapped(pressed, pointOf(event)) : wordsMeant(pointOf(event));
      if (meant.length > 0) picker.pick(sourceOf(page, meant));
      setPressed(undefined);
    },
  };

  return (
    <div className="paper pictured" style={{ aspectRatio: trueAspect ?? aspect }} {...handlers}>
      <img
        src={image}
        alt={t(`Page ${page}`, `第 ${page} 页`)}
        draggable={false}
        decoding="async"
        onError={onFail}
        onLoad={({ currentTarget }) => setTrueAspect(currentTarget.naturalWidth / currentTarget.naturalHeight)}
      />
      {!trueAspect && <Waiting />}
      {outlines.map((box, at) => (
        <div key={at} className="outline" data-source style={placed(box)} />
      ))}
      {picker &&
        pointer &&
        wordsMeant(pointer).map(({ box }, at) => <div key={at} className="picked" style={placed(box)} />)}
      {stroke && <div className="picked stroke" style={placed(stroke)} />}
    </div>
  );
}
