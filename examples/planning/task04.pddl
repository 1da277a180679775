(define (problem task04) (:domain yard)
  (:objects a b c d - crate p1 p2 p3 - place)
  (:init (idle) (on d p1) (on b d) (on c p2) (on a c) (free b) (free a) (free p3))
  (:goal (and (on a p1) (on b p2) (on d b) (on c p3))))
