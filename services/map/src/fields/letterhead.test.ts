import { describe, expect, it } from "vitest";
import { read } from "../match.testkit.ts";

const issuer = {
  name: ["text Company", { hint: "letterhead" }],
  address: ["address Address", { hint: "letterhead" }],
};

describe("the letterhead", () => {
  it("gives the registered name and the whole address, without numbers and contacts", () => {
    const page = `
          Happy Larch
      LARCH FOODS SDN BHD (123456-X)
      12, JALAN CONTOH 3,
      40000 KOTA BARU,
      NEGERI LAUT.
      TEL: 03-1234 5678
      TAX INVOICE`;
    expect(read(issuer, page)).toEqual({
      name: "LARCH FOODS SDN BHD",
      address: "12, JALAN CONTOH 3, 40000 KOTA BARU, NEGERI LAUT.",
    });
  });

  it("is found after a blank page", () => {
    expect(read(issuer, "", "LARCH FOODS SDN BHD\nTAX INVOICE")).toMatchObject({ name: "LARCH FOODS SDN BHD" });
  });

  it("joins a name that wraps before its legal form", () => {
    expect(read(issuer, "LARCH BOOKS AND MAPS\nPTY LTD\n4 Mill Road").name).toBe("LARCH BOOKS AND MAPS PTY LTD");
  });

  it("passes over the title, the other column and the customer", () => {
    const page = `
      INVOICE                        Invoice no: 7
      Larch Studio                   Date: 3 May 2026
      4 Mill Road
      Eastvale, ZZ 20411

      Bill to
      Alder Tools Inc.`;
    expect(read(issuer, page)).toEqual({ name: "Larch Studio", address: "4 Mill Road Eastvale, ZZ 20411" });
  });

  it("takes an address from its first line, and no greeting after it", () => {
    const page = "KEDAI TAMAN BIRU\nKM 4 BUKIT BIRU,\nSUNGAI MERAH\n40000 KOTA BARU\nTHANK YOU FOR SHOPPING";
    expect(read(issuer, page)).toEqual({
      name: "KEDAI TAMAN BIRU",
      address: "KM 4 BUKIT BIRU, SUNGAI MERAH 40000 KOTA BARU",
    });
  });

  it("takes no branch for the start of the address", () => {
    expect(read(issuer, "LARCH FOODS LTD\nLARCH PLAZA\n4 Mill Road\nTel 555 0100").address).toBe("4 Mill Road");
  });

  it("reads a Chinese shop", () => {
    expect(read(issuer, "欢迎光临\n云溪生活超市\n地址：云溪市青禾路8号\n电话：0571-12345678")).toEqual({
      name: "云溪生活超市",
      address: "云溪市青禾路8号",
    });
  });

  it("doubts a name that nothing singles out", () => {
    expect(read(issuer, "Blue Heron\nFresh Every Day\n4 Mill Road").name).toMatch(/\?$/);
  });

  it("gives way to a label", () => {
    const fields = { name: ["text Supplier", { hint: "letterhead" }] };
    expect(read(fields, "Portal Print Ltd\nSupplier: Larch Studio").name).toBe("Larch Studio");
  });

  it("does not give way to a label that could be any party's", () => {
    const page = "Larch Foods Ltd\n4 Mill Road\nTel 555 0100\n\nCompany: Alder Tools\nAddress: 9 Dock Lane";
    expect(read(issuer, page)).toEqual({ name: "Larch Foods Ltd", address: "4 Mill Road" });
  });

  it("takes no title for a name", () => {
    expect(read(issuer, "电子发票（普通发票）\n发票号码：1")).toEqual({});
  });
});
