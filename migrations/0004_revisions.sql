CREATE TABLE "revisions" (
	"kind" text NOT NULL,
	"record_id" text NOT NULL,
	"version" integer NOT NULL,
	"content" jsonb NOT NULL,
	"student_id" integer,
	"write_hash" text,
	"replaced_by" text,
	"replaced_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "revisions_kind_record_id_version_pk" PRIMARY KEY("kind","record_id","version")
);
--> statement-breakpoint
ALTER TABLE "revisions" ADD CONSTRAINT "revisions_student_id_users_id_fk" FOREIGN KEY ("student_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "revisions_student" ON "revisions" USING btree ("student_id") WHERE "revisions"."student_id" is not null;--> statement-breakpoint
ALTER TABLE "universities" ADD COLUMN "version" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "papers" ADD COLUMN "version" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "questions" ADD COLUMN "version" integer DEFAULT 0 NOT NULL;
