CREATE TABLE "tallies" (
	"scope" text NOT NULL,
	"key" integer NOT NULL,
	"counted" text NOT NULL,
	"size" integer NOT NULL
);
--> statement-breakpoint
DROP INDEX "submissions_student";--> statement-breakpoint
ALTER TABLE "papers" ADD COLUMN "description" text GENERATED ALWAYS AS (coalesce(data ->> 'description', '')) STORED NOT NULL;--> statement-breakpoint
ALTER TABLE "question_snapshots" ADD COLUMN "title" text GENERATED ALWAYS AS (coalesce(content ->> 'title', '')) STORED NOT NULL;--> statement-breakpoint
ALTER TABLE "questions" ADD COLUMN "title" text GENERATED ALWAYS AS (coalesce(content ->> 'title', '')) STORED NOT NULL;--> statement-breakpoint
ALTER TABLE "questions" ADD COLUMN "instruction" text GENERATED ALWAYS AS (coalesce(content ->> 'instruction', '')) STORED NOT NULL;--> statement-breakpoint
ALTER TABLE "reviews" ADD COLUMN "student_id" integer;--> statement-breakpoint
ALTER TABLE "reviews" ADD COLUMN "assessment_id" integer;--> statement-breakpoint
ALTER TABLE "reviews" ADD COLUMN "snapshot_id" integer;--> statement-breakpoint
ALTER TABLE "reviews" ADD COLUMN "is_practice" boolean;--> statement-breakpoint
UPDATE reviews SET student_id = s.student_id, assessment_id = s.assessment_id, snapshot_id = a.snapshot_id, is_practice = e.kind = 'practice'
FROM answers a JOIN submissions s ON s.id = a.submission_id JOIN assessments e ON e.id = s.assessment_id
WHERE a.id = reviews.answer_id;--> statement-breakpoint
ALTER TABLE "reviews" ALTER "student_id" SET NOT NULL, ALTER "assessment_id" SET NOT NULL, ALTER "snapshot_id" SET NOT NULL, ALTER "is_practice" SET NOT NULL;--> statement-breakpoint
CREATE INDEX "tallies_key" ON "tallies" USING btree ("scope","key","counted");--> statement-breakpoint
CREATE INDEX "users_name" ON "users" USING btree ("role","name" collate "C","id");--> statement-breakpoint
CREATE INDEX "reviews_student" ON "reviews" USING btree ("student_id","snapshot_id","status");--> statement-breakpoint
CREATE INDEX "reviews_assessment" ON "reviews" USING btree ("assessment_id","snapshot_id","status");--> statement-breakpoint
CREATE INDEX "reviews_snapshot" ON "reviews" USING btree ("snapshot_id","status");--> statement-breakpoint
CREATE INDEX "reviews_groups" ON "reviews" USING btree ("status","is_practice","assessment_id" DESC NULLS FIRST);--> statement-breakpoint
CREATE INDEX "reviews_queue" ON "reviews" USING btree ("latest_is_flagged" DESC NULLS FIRST,"assessment_id") WHERE "reviews"."status" = 'pending_review';--> statement-breakpoint
CREATE INDEX "submissions_student" ON "submissions" USING btree ("student_id","id","paper_id","assessment_id");--> statement-breakpoint
-- A function keeps its plans, and one made while the tables were small would go on reading them whole.
CREATE FUNCTION place_review() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
	SELECT s.student_id, s.assessment_id, a.snapshot_id, e.kind = 'practice'
	INTO NEW.student_id, NEW.assessment_id, NEW.snapshot_id, NEW.is_practice
	FROM answers a JOIN submissions s ON s.id = a.submission_id JOIN assessments e ON e.id = s.assessment_id
	WHERE a.id = NEW.answer_id;
	RETURN NEW;
END $$;--> statement-breakpoint
CREATE TRIGGER place_review BEFORE INSERT ON reviews FOR EACH ROW EXECUTE FUNCTION place_review();--> statement-breakpoint
-- Replaces the rows of each count with their new sum. It passes over a row that another transaction holds, so it
-- never waits: a later change folds the two together.
CREATE FUNCTION add_to_tallies(changes tallies[]) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
	WITH change AS (
		SELECT scope, key, counted, sum(size) AS size FROM unnest(changes) GROUP BY 1, 2, 3
	), folded AS (
		DELETE FROM tallies WHERE ctid = ANY (ARRAY(
			SELECT free.ctid FROM change c, LATERAL (
				SELECT t.ctid FROM tallies t WHERE t.scope = c.scope AND t.key = c.key AND t.counted = c.counted
				FOR UPDATE SKIP LOCKED
			) free
		))
		RETURNING scope, key, counted, size
	)
	INSERT INTO tallies (scope, key, counted, size)
	SELECT scope, key, counted, sum(size) FROM (TABLE change UNION ALL TABLE folded) parts
	GROUP BY 1, 2, 3 HAVING sum(size) <> 0;
END $$;--> statement-breakpoint
CREATE FUNCTION submission_tallies(student integer, paper integer, assessment integer, size integer) RETURNS SETOF tallies LANGUAGE sql IMMUTABLE AS $$
	VALUES ('all', 0, 'submission', size), ('student', student, 'submission', size),
		('paper', paper, 'submission', size), ('assessment', assessment, 'submission', size)
$$;--> statement-breakpoint
CREATE FUNCTION review_tallies(student integer, snapshot integer, status text, size integer) RETURNS SETOF tallies LANGUAGE sql IMMUTABLE AS $$
	VALUES ('all', 0, status, size), ('student', student, status, size), ('snapshot', snapshot, status, size)
$$;--> statement-breakpoint
CREATE FUNCTION tally_submissions() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	PERFORM add_to_tallies(ARRAY(
		SELECT t FROM changed, submission_tallies(student_id, paper_id, assessment_id, TG_ARGV[0]::integer) t
	));
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE FUNCTION tally_reviews() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	PERFORM add_to_tallies(ARRAY(
		SELECT t FROM changed, review_tallies(student_id, snapshot_id, status, TG_ARGV[0]::integer) t
	));
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE FUNCTION tally_review_status() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	PERFORM add_to_tallies(
		ARRAY(SELECT review_tallies(OLD.student_id, OLD.snapshot_id, OLD.status, -1))
		|| ARRAY(SELECT review_tallies(NEW.student_id, NEW.snapshot_id, NEW.status, 1))
	);
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER tally_added AFTER INSERT ON submissions REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION tally_submissions('1');--> statement-breakpoint
CREATE TRIGGER tally_removed AFTER DELETE ON submissions REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION tally_submissions('-1');--> statement-breakpoint
CREATE TRIGGER tally_added AFTER INSERT ON reviews REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION tally_reviews('1');--> statement-breakpoint
CREATE TRIGGER tally_removed AFTER DELETE ON reviews REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION tally_reviews('-1');--> statement-breakpoint
CREATE TRIGGER tally_status AFTER UPDATE OF status ON reviews FOR EACH ROW WHEN (OLD.status <> NEW.status) EXECUTE FUNCTION tally_review_status();--> statement-breakpoint
INSERT INTO tallies
SELECT scope, key, counted, sum(size) FROM (
	SELECT t.* FROM submissions, submission_tallies(student_id, paper_id, assessment_id, 1) t
	UNION ALL SELECT t.* FROM reviews, review_tallies(student_id, snapshot_id, status, 1) t
) parts GROUP BY 1, 2, 3;
