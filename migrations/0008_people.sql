ALTER TABLE "users" ADD COLUMN "version" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "settings" ADD COLUMN "version" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "assessments" ADD COLUMN "version" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "assessments" ADD COLUMN "request_key" text;--> statement-breakpoint
CREATE UNIQUE INDEX "assessments_request" ON "assessments" USING btree ("request_key");--> statement-breakpoint
-- Lists count their rows. The triggers go with their functions, and the functions that take its rows with the table.
DROP FUNCTION tally_submissions, tally_reviews, tally_review_status CASCADE;--> statement-breakpoint
DROP TABLE "tallies" CASCADE;
