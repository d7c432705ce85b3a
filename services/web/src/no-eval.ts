import { config } from "zod";

// Before any schema is made: zod would try to compile it, which the content security policy refuses.
config({ jitless: true });
