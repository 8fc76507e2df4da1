CREATE TABLE "workers" (
	"id" text PRIMARY KEY NOT NULL,
	"reader" jsonb,
	"must_retry_reader" boolean DEFAULT false NOT NULL,
	"seen_at" timestamp (3) with time zone NOT NULL
);
