/** What one file may cost. The defaults and their settings are in docs/configuration.md. */
export interface Limits {
  fileBytes: number;
  pages: number;
  /** Of one picture. */
  pixels: number;
  /** Of everything that is unpacked from one DOCX or OFD. */
  unzippedBytes: number;
}

export const defaultLimits: Limits = {
  fileBytes: 200 * 2 ** 20,
  pages: 2000,
  pixels: 100_000_000,
  unzippedBytes: 256 * 2 ** 20,
};
