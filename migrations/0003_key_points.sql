-- Questions and their snapshots are completed by code: see complete-questions.ts.
UPDATE "runs" SET "evaluation" = '{"key_points": [], "criterion_rulings": [], "irrelevance": null}'::jsonb || "evaluation"
WHERE "evaluation" IS NOT NULL;
