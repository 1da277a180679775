(define (problem task11) (:domain yard)
  (:objects a b c d e f - crate p1 p2 p3 - place)
  (:init (idle) (on d p1) (on b d) (on e b) (on f p2) (on a f) (on c p3) (free e) (free a) (free c))
  (:goal (and (on b p1) (on e b) (on f p2) (on c f) (on d p3) (on a d))))
