ALTER TABLE "users" ADD COLUMN "staff_level" text;--> statement-breakpoint
UPDATE users SET staff_level = 'owner' WHERE role = 'teacher';--> statement-breakpoint
ALTER TABLE "reviews" ADD COLUMN "marker_id" integer;--> statement-breakpoint
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_marker_id_users_id_fk" FOREIGN KEY ("marker_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "reviews_marker" ON "reviews" USING btree ("marker_id","assessment_id","snapshot_id") WHERE "reviews"."marker_id" is not null;
