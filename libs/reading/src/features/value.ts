// What the judge knows of a value once every field's places have been weighed.
import { vectorOf } from "../judge/trees.ts";
import { isPlain } from "./plain.ts";
import type { Features } from "./spot.ts";

export interface Standing {
  /** The probabilities, by places alone: of this value, of the best that ends elsewhere, and of the best in another place. */
  share: number;
  otherExtent: number;
  otherPlace: number;
  /** That another field's value stands here. */
  otherField: number;
  /** How far the form's rules bear out this value, and the best of its rivals. */
  support: number;
  rivalSupport: number;
  /** The share of the form's fields that the record shows: few, if it is a document of another kind. */
  fieldsFound: number;
}

const OF_PLACE = [
  "wantsText",
  "wantsMoney",
  "wantsDate",
  "wantsChoice",
  "wantsReference",
  "wantsParty",
  "wantsAddress",
  "wantsIssuer",
  "strength",
  "exact",
  "lead",
  "lines",
  "confidence",
  "knownLanguage",
  "flawed",
  "exactAndNear",
  "cellAdjacent",
  "labelColon",
  "wholeCell",
  "inSentence",
  "startsWell",
  "endsWell",
  "equalsBefore",
  "equalsAfter",
  "isPaid",
  "timesPrinted",
  "proven",
];

/** `best` are the features of the likeliest of the places that print the value. */
export function valueFeatures(best: Features[], places: number, standing: Standing): Features {
  const values = vectorOf(OF_PLACE, best);
  return {
    ...Object.fromEntries(OF_PLACE.map((name, at) => [name, values[at]])),
    ...standing,
    places,
    plain: isPlain(best),
  };
}
