(ns lockbench.model
  "Turns a model written in Clojure into one of lockbench's."
  (:require [clojure.string :as string]
            [lockbench.values :as values])
  (:import (dev.lockbench.linearizability.model Effect Model Step$Next Step$Refused)
           (java.util Map Optional)))

(defn- from-knossos
  "Knossos's classes are named rather than imported, since it may be absent."
  ^Map [^Object model]
  (when (some #(= "knossos.model.Model" (.getName ^Class %)) (supers (class model)))
    (let [step          (resolve 'knossos.model/step)
          inconsistent? (resolve 'knossos.model/inconsistent?)]
      {:initial model
       :step    (fn [state op]
                  (let [after (step state op)]
                    (if (inconsistent? after) (reduced (:msg after)) after)))})))

(defn- adapt ^Model [^Map {:keys [initial step reads overwrites]}]
  (when-not (ifn? step)
    (throw (IllegalArgumentException.
             "its last form must be {:initial state, :step (fn [state op] ...)} or a Knossos model")))
  (let [reads      (set (map name reads))
        overwrites (set (map name overwrites))]
    (reify Model
      (initial [_] (Optional/ofNullable initial))
      (step [_ state operation]
        (let [after (step (.orElse ^Optional state nil) (values/op operation))]
          (if (reduced? after)
            (Step$Refused. (str @after))
            (Step$Next. (Optional/ofNullable after)))))
      (effect [_ operation]
        (condp contains? (.f operation)
          reads      Effect/READS
          overwrites Effect/OVERWRITES
          Effect/DEPENDS))
      (describe [_ state] (pr-str (.orElse ^Optional state nil))))))

(defn from-file
  "The model that the file's last form gives."
  ^Model [^String file]
  (let [source (string/replace-first (slurp file) #"^\uFEFF" "")
        model  (binding [*ns* (create-ns (gensym "model"))]
                 (refer-clojure)
                 (load-string source))]
    (adapt (or (from-knossos model) model))))
