(define (problem task12) (:domain yard)
  (:objects a b c d e f - crate p1 p2 p3 - place)
  (:init (idle) (on f p1) (on d f) (on b p2) (on e b) (on a p3) (on c a) (free d) (free e) (free c))
  (:goal (and (on e p1) (on d p2) (on c d) (on f c) (on a f) (on b p3))))
