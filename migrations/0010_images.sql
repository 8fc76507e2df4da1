CREATE TABLE "images" (
	"hash" text PRIMARY KEY NOT NULL,
	"bytes" "bytea"
);
--> statement-breakpoint
INSERT INTO "images" SELECT encode(sha256("bytes"), 'hex'), "bytes" FROM "photos" ON CONFLICT DO NOTHING;--> statement-breakpoint
INSERT INTO "images" SELECT "sha256", "bytes" FROM "paper_images" ON CONFLICT DO NOTHING;--> statement-breakpoint
-- A change of type rewrites the table. A dropped column's bytes would stay on the disk.
ALTER TABLE "photos" ALTER COLUMN "bytes" TYPE text USING encode(sha256("bytes"), 'hex');--> statement-breakpoint
ALTER TABLE "photos" RENAME COLUMN "bytes" TO "image_hash";--> statement-breakpoint
ALTER TABLE "paper_images" ALTER COLUMN "bytes" TYPE timestamp (3) with time zone USING "created_at";--> statement-breakpoint
ALTER TABLE "paper_images" RENAME COLUMN "bytes" TO "used_at";--> statement-breakpoint
ALTER TABLE "photos" ADD CONSTRAINT "photos_image_hash_images_hash_fk" FOREIGN KEY ("image_hash") REFERENCES "public"."images"("hash") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "paper_images" ADD CONSTRAINT "paper_images_sha256_images_hash_fk" FOREIGN KEY ("sha256") REFERENCES "public"."images"("hash") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "photos_image" ON "photos" USING btree ("image_hash");
