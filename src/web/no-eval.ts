import { z } from "zod";

// Zod would compile its schemas with `new Function`, which a strict content security policy forbids.
z.config({ jitless: true });
