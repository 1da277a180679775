(define (problem task05) (:domain yard)
  (:objects a b c d - crate p1 p2 p3 - place)
  (:init (idle) (on c p1) (on a c) (on b p2) (on d b) (free a) (free d) (free p3))
  (:goal (and (on c p2) (on a p3) (on d a) (on b d))))
