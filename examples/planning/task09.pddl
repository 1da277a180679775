(define (problem task09) (:domain yard)
  (:objects a b c d e - crate p1 p2 p3 - place)
  (:init (idle) (on b p1) (on d b) (on c p2) (on a c) (on e a) (free d) (free e) (free p3))
  (:goal (and (on c p1) (on a c) (on b a) (on d b) (on e d))))
