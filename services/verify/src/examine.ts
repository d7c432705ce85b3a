// Sees a record's proposals as the judge needs them. Nothing here depends on the judge's weights.
import type { Layout } from "@formwright/page/layout";
import type { ProposedRecord } from "@formwright/page/proposal";
import { placeFeatures } from "@formwright/reading/features/place";
import { type Features, type Spot, spotOf } from "@formwright/reading/features/spot";
import { type RowFeatures, rowFeatures } from "@formwright/reading/features/rows";
import { type TableSpot, tableSpot } from "@formwright/reading/features/table-spot";
import type { Plan, Wanted } from "@formwright/reading/labels/wanted";
import { PageView } from "@formwright/reading/view/page-view";
import { RecordView } from "@formwright/reading/view/record-view";

export interface Place {
  spot: Spot;
  features: Features[];
}

export interface Table extends TableSpot {
  /** For each row. */
  features: RowFeatures[];
}

export interface Examined {
  proposed: ProposedRecord;
  plan: Plan;
  record: RecordView;
  places: Map<Wanted, Place[]>;
  tables: Table[];
}

export function examine(plan: Plan, proposed: ProposedRecord, layouts: Map<number, Layout>): Examined {
  const extents = Map.groupBy(proposed.extent, ({ page }) => page);
  const views = proposed.pages.map((page) => new PageView(layouts.get(page)!, extents.get(page) ?? []));
  const record = new RecordView(views, plan.form.locale);
  const candidates = Map.groupBy(proposed.candidates, ({ key }) => key);
  const placesOf = (wanted: Wanted): Place[] => {
    const spots = (candidates.get(wanted.key) ?? [])
      .map(({ value }) => record.piecesAt(value))
      .flatMap((pieces) => (pieces.length > 0 ? spotOf(record, wanted, pieces) : []))
      .filter(({ derived }) => derived.value !== null);
    return placeFeatures(record, plan, spots).map((features, at) => ({ spot: spots[at]!, features }));
  };
  const tables = proposed.tables.map((table) => tableSpot(record, plan, table));
  return {
    proposed,
    plan,
    record,
    places: new Map(plan.fields.map((wanted) => [wanted, placesOf(wanted)])),
    tables: tables.map((table) => ({ ...table, features: rowFeatures(record, plan, table, tables) })),
  };
}
