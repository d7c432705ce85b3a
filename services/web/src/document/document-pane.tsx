import { dataOf } from "@formwright/client/client";
import type { Source } from "@formwright/contracts/draft";
import type { Coverage } from "@formwright/contracts/result";
import { ActionIcon, Badge, Button } from "@mantine/core";
import { useElementSize, useMergedRef, useTimeout } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { useVirtualizer } from "@tanstack/react-virtual";
import { ZoomIn, ZoomOut } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from "react";
import { api } from "../common/api.ts";
import { Waiting } from "../common/feedback.tsx";
import { t } from "../common/language.ts";
import "./document.css";
import { FlowPage } from "./flow-page.tsx";
import { type Picker, PicturedPage } from "./pictured-page.tsx";
import { locateSnippet } from "./snippet.ts";

const A4_ASPECT = 1 / Math.SQRT2;
const ZOOMS = [0.5, 0.75, 1, 1.5, 2, 3];
/** A source this near to the pane's edge, in pixels, is brought to its middle. */
const EDGE = 60;
const REST_MS = 150;

export interface Pointed {
  source: Source;
  /** The snippets of the other cells of its row. */
  rowMates: string[];
}

interface SheetProps {
  runId: string;
  coverage: Coverage;
  page: number;
  pointed?: Pointed;
  picker?: Picker;
}

function Paper({ runId, coverage, page, pointed, picker }: SheetProps): ReactNode {
  const isRead = coverage.pages_read.includes(page);
  const [wasRead] = useState(isRead);
  const [failed, setFailed] = useState<string>();
  const { data, isLoading } = useQuery({
    queryKey: ["page", runId, page],
    queryFn: ({ signal }) =>
      dataOf(api.GET("/v1/runs/{id}/pages/{page}", { params: { path: { id: runId, page } }, signal })),
    enabled: isRead,
    staleTime: "static",
  });
  if (data?.kind === "flow") {
    const marked = pointed && locateSnippet(data.text, pointed.source.snippet, pointed.rowMates);
    return <FlowPage page={page} text={data.text} marked={marked} picker={picker} />;
  }
  // Reading may straighten a scan, so the picture is fetched again afterwards.
  const image = `/v1/runs/${runId}/pages/${page}/image${isRead && !isLoading ? "" : "?unread"}`;
  if (isLoading && wasRead)
    return (
      <div className="paper absent">
        <Waiting />
      </div>
    );
  if (failed === image) {
    return (
      <div className="paper absent">
        {isRead
          ? t("This page could not be shown.", "此页无法显示。")
          : t("This page cannot be shown until it has been read.", "此页读取后才能显示。")}
        <Button variant="subtle" size="compact-sm" onClick={() => setFailed(undefined)}>
          {t("Try again", "重试")}
        </Button>
      </div>
    );
  }
  return (
    <PicturedPage
      page={page}
      image={image}
      aspect={data?.height ? data.width / data.height : A4_ASPECT}
      words={data?.words ?? []}
      outlines={pointed?.source.boxes ?? []}
      picker={data && picker}
      onFail={() => setFailed(image)}
    />
  );
}

/** A page that only flies past is never fetched, since the server may have to draw it first. */
function PaperAtRest({ isScrolling, ...sheet }: SheetProps & { isScrolling: boolean }): ReactNode {
  const [hasRested, setRested] = useState(!isScrolling || sheet.pointed !== undefined);
  useTimeout(() => setRested(true), REST_MS, { autoInvoke: true });
  return hasRested ? <Paper {...sheet} /> : <div className="paper absent" />;
}

function Caption({ coverage, page }: SheetProps): ReactNode {
  return (
    <p>
      {t(`Page ${page}`, `第 ${page} 页`)}
      {coverage.pages_unreadable.includes(page) ? (
        <Badge color="red">{t("Could not be read", "无法辨认")}</Badge>
      ) : (
        !coverage.pages_read.includes(page) && <Badge color="yellow">{t("Not read", "未读取")}</Badge>
      )}
    </p>
  );
}

/** Once the source has been drawn, which may take a fetch, scrolls it into view. */
function revealSource(pane: HTMLElement): () => void {
  const reveal = (): void => {
    const source = pane.querySelector("[data-source]");
    if (!source) return;
    observer.disconnect();
    const [inner, outer] = [source.getBoundingClientRect(), pane.getBoundingClientRect()];
    const isInView = inner.top > outer.top + EDGE && inner.bottom < outer.bottom - EDGE;
    source.scrollIntoView({ block: isInView ? "nearest" : "center", inline: "nearest" });
  };
  const observer = new MutationObserver(reveal);
  observer.observe(pane, { childList: true, subtree: true });
  reveal();
  return () => observer.disconnect();
}

interface Props extends Omit<SheetProps, "page"> {
  /** The page on which the record begins. */
  firstPage: number;
}

/** Draws only the pages in view. */
export function DocumentPane({ firstPage, pointed, ...sheet }: Props): ReactNode {
  const count = sheet.coverage.pages_total ?? 0;
  const [zoom, setZoom] = useState(1);
  const pane = useRef<HTMLDivElement>(null);
  const { ref: sized, width } = useElementSize();
  const virtual = useVirtualizer({
    count,
    getScrollElement: () => pane.current,
    estimateSize: () => ((width || 700) * zoom) / A4_ASPECT,
    overscan: 1,
    paddingEnd: 56,
  });
  const pointedPage = pointed?.source.page;
  const pointedAt = JSON.stringify(pointed);

  useEffect(() => {
    if (firstPage > 1) virtual.scrollToIndex(firstPage - 1, { align: "start" });
  }, [virtual, firstPage]);
  useEffect(() => {
    if (!pointedPage) return;
    const isDrawn = virtual.getVirtualItems().some(({ index }) => index === pointedPage - 1);
    if (!isDrawn) pane.current!.scrollTop = virtual.getOffsetForIndex(pointedPage - 1, "start")?.[0] ?? 0;
    return revealSource(pane.current!);
  }, [virtual, pointedPage, pointedAt, zoom]);

  const pageInView = (virtual.getVirtualItemForOffset((virtual.scrollOffset ?? 0) + EDGE * 3)?.index ?? 0) + 1;
  const zoomButton = (step: number, label: string, icon: ReactNode): ReactNode => {
    const next = ZOOMS[ZOOMS.indexOf(zoom) + step];
    return (
      <ActionIcon
        variant="subtle"
        color="gray"
        radius="xl"
        aria-label={label}
        disabled={!next}
        onClick={() => setZoom(next!)}
      >
        {icon}
      </ActionIcon>
    );
  };
  return (
    <section className="document" aria-label={t("Document", "文档")}>
      <div className="pages" ref={useMergedRef(pane, sized)} tabIndex={0}>
        <div
          style={
            {
              height: virtual.getTotalSize(),
              width: `${zoom * 100}%`,
              marginInline: "auto",
              "--zoom": zoom,
            } as CSSProperties
          }
        >
          {virtual.getVirtualItems().map(({ index, start }) => (
            <div key={index} className="sheet" data-index={index} ref={virtual.measureElement} style={{ top: start }}>
              <Caption {...sheet} page={index + 1} />
              <PaperAtRest
                {...sheet}
                isScrolling={virtual.isScrolling}
                page={index + 1}
                pointed={pointedPage === index + 1 ? pointed : undefined}
              />
            </div>
          ))}
        </div>
      </div>
      {count > 0 && (
        <div className="page-tools">
          {zoomButton(-1, t("Zoom out", "缩小"), <ZoomOut />)}
          <input
            key={pageInView}
            inputMode="numeric"
            aria-label={t("Go to page", "跳到第几页")}
            defaultValue={pageInView}
            onKeyDown={({ key, currentTarget }) => {
              if (key === "Enter")
                virtual.scrollToIndex((Number.parseInt(currentTarget.value) || 1) - 1, { align: "start" });
            }}
          />
          / {count}
          {zoomButton(1, t("Zoom in", "放大"), <ZoomIn />)}
        </div>
      )}
    </section>
  );
}
